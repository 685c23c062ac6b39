package screen

import (
	"context"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/lobby"
	"arcade/tui/internal/pace"
	"arcade/tui/internal/ui"
)

// Session holds one connection's stack of pages, the dialogs over them, its alerts and its status message.
// It must be used from one goroutine, which is the one that runs Bubble Tea's Update.
type Session struct {
	Ctx   context.Context
	Visit *lobby.Visit
	Routes
	Device Device
	Budget *pace.Budget

	Pen    ui.Pen
	Size   image.Point
	Motion bool
	// Focused is set while the terminal has said that its window has the focus. Some terminals never say.
	Focused bool
	Note    Note

	InBrowser bool
	WatchOnly bool // the visitor is offered no seat

	pages           []Screen // the lobby first
	dialogs         []Screen
	message         statusMessage
	alerts          alertStack
	attentionReason string // why the player's attention is wanted, until their next key
	cmds            []tea.Cmd
	frame           ui.Frame
}

// Device is what a terminal does besides showing a picture. Each request takes effect with the next frame.
type Device interface {
	Bell()
	Notify(text string) // on the desktop, if the terminal can
	Copy(text string)
	Repaint()
}

// Routes are functions that open the screens to which any page may lead. They keep the pages from importing each other.
type Routes struct {
	Sit        func(*table.Snapshot)
	Seek       func(g game.Game, clock string)
	Tournament func(code.Code)
	Today      func(gameID string) // opens the dailies, with the cursor on one
	Help       func()              // opens the list of keys, for a page that has no help of its own
}

// statusMessage is shown instead of the page's status until the next key.
type statusMessage struct {
	text    string
	refusal bool
}

// Local reports whether nobody else can reach this arcade.
func (s *Session) Local() bool { return s.Visit.Address.Local() }

// TitleOf returns the title of the game with an id, or the id if the arcade no longer has that game.
func (s *Session) TitleOf(gameID string) string {
	if g, err := s.Visit.Catalog.Game(gameID); err == nil {
		return g.Info().Title
	}
	return gameID
}

// Open covers the page with another.
func (s *Session) Open(page Screen) { s.setPages(append(slices.Clone(s.pages), page)) }

// Replace puts a page in place of the one in view, which must not be the lobby.
func (s *Session) Replace(page Screen) {
	s.setPages(append(slices.Clone(s.pages[:len(s.pages)-1]), page))
}

// OpenFromLobby closes all pages but the lobby, and opens one.
func (s *Session) OpenFromLobby(page Screen) { s.setPages([]Screen{s.pages[0], page}) }

// Back closes the page in view, unless it is the lobby.
func (s *Session) Back() { s.setPages(s.pages[:max(len(s.pages)-1, 1)]) }

// Home closes all pages but the lobby.
func (s *Session) Home() { s.setPages(s.pages[:1]) }

// Close closes all dialogs and pages, the lobby included.
func (s *Session) Close() { s.setPages(nil) }

// setPages replaces the stack of pages. It closes all dialogs, and tells the old and the new top page of the change.
func (s *Session) setPages(pages []Screen) {
	for len(s.dialogs) > 0 {
		s.CloseTopDialog()
	}
	if old, ok := s.Page().(NewsHandler); ok {
		old.Hide()
	}
	s.pages = slices.Clone(pages)
	s.message = statusMessage{}
	if next, ok := s.Page().(NewsHandler); ok {
		next.Show()
	}
}

// Page returns the page in view, or nil.
func (s *Session) Page() Screen {
	if len(s.pages) == 0 {
		return nil
	}
	return s.pages[len(s.pages)-1]
}

// OpenDialog puts a dialog on top.
func (s *Session) OpenDialog(dialog Screen) { s.dialogs = append(s.dialogs, dialog) }

// CloseTopDialog closes the dialog on top.
func (s *Session) CloseTopDialog() { s.CloseDialog(s.Top()) }

// CloseDialog closes a dialog, if it is still open.
func (s *Session) CloseDialog(dialog Screen) {
	if i := slices.Index(s.dialogs, dialog); i >= 0 {
		s.dialogs = slices.Delete(s.dialogs, i, i+1)
		if handler, ok := dialog.(CloseHandler); ok {
			handler.OnClose()
		}
	}
}

// Top returns the screen that gets the keys: the newest dialog, or else the page.
func (s *Session) Top() Screen {
	if len(s.dialogs) > 0 {
		return s.dialogs[len(s.dialogs)-1]
	}
	return s.Page()
}
