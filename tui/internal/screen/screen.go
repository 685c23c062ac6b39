// Package screen is what all pages and dialogs share: how they are stacked, their keys, and the lines at the bottom.
package screen

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/lobby"
	"arcade/tui/internal/ui"
)

// Screen is a page, or a dialog over one. It is drawn again after every key, click or piece of news.
type Screen interface {
	Draw(f *Frame)
	// Key is offered each key first, and reports whether it took it.
	Key(k tea.KeyPressMsg) bool
	// Actions lists the other keys that work now.
	Actions() []Action
}

// Listener is a page that follows the news while no other page covers it.
type Listener interface {
	Show()
	Hide()
	Hear(news lobby.News)
}

// Editor is a screen that takes pasted text.
type Editor interface {
	Paste(msg tea.PasteMsg)
}

// Adviser is a screen with something to say to one who types a letter that does nothing.
type Adviser interface {
	Advice() string
}

// CloseHandler is a dialog that has something to undo when it is closed, such as a search for an opponent.
type CloseHandler interface {
	OnClose()
}

// Frame is a ui.Frame with what a screen tells the lines at the bottom.
type Frame struct {
	*ui.Frame
	Stage        image.Rectangle // the part of the window that the page uses, those lines included
	Status       string
	Roomy        bool                   // the page keeps two lines for its status, not one
	Prompt       func(width int) string // a line being typed
	Backdrop     image.Rectangle        // the part of the page that fades behind a box
	Illustration image.Rectangle        // the part of that which makes no sense without its colours, and so goes blank
	FreeMouse    bool                   // the terminal keeps the mouse, so that text can be selected
}

// FadePage fades the page, so that a box stands out.
func (f *Frame) FadePage() {
	if !f.Backdrop.Empty() {
		f.Text(f.Illustration, make([]string, f.Illustration.Dy())...)
		f.Fade(f.Backdrop)
	}
}

// Page takes a stage of at most a size, writes a title on it, and returns the room between that and the status line.
func (f *Frame) Page(width, height int, title, aside string) image.Rectangle {
	f.Stage = ui.Middle(f.Window, width, height)
	top, rest := ui.CutTop(f.Stage, 1)
	f.Text(ui.Margins(top), ui.Spread(title, aside, top.Dx()-2))
	body, _ := ui.CutTop(rest, rest.Dy()-2)
	return body
}
