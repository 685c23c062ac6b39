// Package screen is what all pages and dialogs share: how they are stacked, their keys, and the lines at the bottom.
package screen

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/notify"
	"arcade/internal/render"
	"arcade/tui/internal/ui"
)

// Screen is a page, or a dialog over one. It is drawn again after every key, click or piece of news.
type Screen interface {
	Draw(f *Frame)
	// Key is offered each key before the actions are, and reports whether it handled the key.
	Key(k tea.KeyPressMsg) bool
	// Actions lists the other keys that work now.
	Actions() []Action
}

// NewsHandler is a page that receives the lobby's news while it is the top page.
// Show is called when it becomes the top page, and Hide when it is covered or closed.
type NewsHandler interface {
	Show()
	Hide()
	HandleNews(news notify.News)
}

// Editor is a screen that takes pasted text.
type Editor interface {
	Paste(msg tea.PasteMsg)
}

// Canceller is a screen on which a click of the right button cancels whatever the player has begun.
type Canceller interface {
	Cancel()
}

// Adviser is a screen that shows a hint when the player types a character that is not bound to anything.
type Adviser interface {
	Advice() string
}

// CloseHandler is a dialog that has something to undo when it is closed, such as a search for an opponent.
type CloseHandler interface {
	OnClose()
}

// Frame is a ui.Frame with fields that a screen sets while it draws. The session reads them afterwards, to draw the
// dialogs, the status and the line of keys.
type Frame struct {
	*ui.Frame
	Stage        image.Rectangle // the part of the window that the page uses, including the status and the keys
	Status       string
	Roomy        bool                   // whether the page keeps two lines for its status, not one
	Prompt       func(width int) string // draws the one-line prompt, if one is open
	LongPrompt   bool                   // whether the prompt may stay open for minutes, and so must not hide alerts
	Backdrop     image.Rectangle        // the part of the page that fades behind a box
	Illustration image.Rectangle        // the part of Backdrop that is blanked instead, as it needs its colours
	FreeMouse    bool                   // whether to turn mouse reporting off, so that text can be selected
	Public       bool                   // whether others are looking too, so that the player's alerts are not shown
	TextField    render.TextField       // set by WantText
}

// WantText says that the screen takes text on a row, so that a phone brings up its keyboard and keeps that row in view.
func (f *Frame) WantText(row int) { f.TextField = render.TextField{Open: true, Row: row} }

// FadePage fades the page, so that a box stands out.
func (f *Frame) FadePage() {
	if !f.Backdrop.Empty() {
		f.Clear(f.Illustration)
		f.Fade(f.Backdrop)
	}
}

// Page centres a page of at most a given size in the window, and sets Stage to it. It writes the title at the left of
// the first line and the aside at the right, and returns the area between that line and the status.
func (f *Frame) Page(width, height int, title, aside string) image.Rectangle {
	f.Stage = ui.Middle(f.Window, width, height)
	top, rest := ui.CutTop(f.Stage, 1)
	f.Text(ui.Margins(top), ui.Spread(title, aside, top.Dx()-2))
	body, _ := ui.CutTop(rest, rest.Dy()-2)
	return body
}
