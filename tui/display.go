package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/render"
	"arcade/tui/internal/screen"
)

// display is where the app's frames go.
type display interface {
	render.Display
	// view is the frame for Bubble Tea's own renderer, if that is in use.
	view() tea.View
}

// remoteDisplay writes frames to a client's terminal.
type remoteDisplay struct {
	*render.Terminal
	notifier render.Notifier
	title    string // of a notification
}

func (d remoteDisplay) Notify(text string) { d.Terminal.Notify(d.notifier, d.title, text) }
func (remoteDisplay) view() tea.View       { return tea.View{} }

// browserDisplay sends frames to a web page.
type browserDisplay struct{ render.Display }

func (browserDisplay) view() tea.View { return tea.View{} }

// localDisplay hands frames to Bubble Tea's own renderer, for this process's terminal.
type localDisplay struct {
	session            *screen.Session
	notifier           render.Notifier
	last               tea.View
	askedForBackground bool
}

func (d *localDisplay) Show(f render.Frame) (time.Duration, error) {
	if !d.askedForBackground {
		d.askedForBackground = true
		d.session.Run(tea.RequestBackgroundColor)
	}
	d.last = tea.View{Content: f.String(), AltScreen: true, WindowTitle: f.Title, ReportFocus: f.Focus}
	if f.Mouse {
		d.last.MouseMode = tea.MouseModeCellMotion
	}
	return 0, nil
}

func (d *localDisplay) view() tea.View   { return d.last }
func (d *localDisplay) Bell()            { d.session.Run(tea.Raw("\a")) }
func (d *localDisplay) Copy(text string) { d.session.Run(tea.SetClipboard(text)) }
func (d *localDisplay) Repaint()         { d.session.Run(tea.ClearScreen) }

func (d *localDisplay) Notify(text string) {
	d.session.Run(tea.Raw(d.notifier.Sequence(d.session.Visit.Arcade.Name, text)))
}
