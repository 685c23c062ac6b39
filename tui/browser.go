package tui

import (
	"io"

	"arcade/internal/place"
	"arcade/internal/render"
	"arcade/lobby"
	"arcade/tui/internal/theme"
)

// Browser is a web page on which the screens are shown. It is for the arcade's own web server, and is not offered to
// other modules.
type Browser struct {
	In      io.Reader // keys and the pointer, spelled as a terminal spells them
	Display render.Display
	Size    Size
	Place   place.Place // the first screen

	Light         bool // the system's theme is light
	ReducedMotion bool
	AltForCtrl    bool // the browser keeps ctrl for its own shortcuts, so the page sends alt in its place
	WatchOnly     bool // the visitor has given no name, and is offered no seat
}

// NewBrowserProgram is NewProgram for a browser.
func (h *Host) NewBrowserProgram(visit *lobby.Visit, b Browser) *Program {
	t := Terminal{In: b.In, Size: b.Size}
	a := newApp(h, visit, t, Start{})
	a.client = client{depth: theme.TrueColour, browser: true, lightBackground: b.Light, noMotion: b.ReducedMotion}
	a.firstPlace = b.Place
	a.session.InBrowser, a.session.WatchOnly, a.session.Pen.AltForCtrl = true, b.WatchOnly, b.AltForCtrl
	a.setDisplay(browserDisplay{b.Display})
	return &Program{terminal: t, app: a}
}
