package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/render"
	"arcade/tui/internal/screen"
)

// display is where the app's frames go.
type display interface {
	screen.Device
	// Show shows a frame, or returns how long to wait before trying again with a newer one.
	Show(f render.Frame) (wait time.Duration, err error)
	// view is the frame for Bubble Tea's own renderer, if that is in use.
	view() tea.View
}

// remoteDisplay writes frames to a client's terminal.
type remoteDisplay struct{ *render.Terminal }

func (remoteDisplay) view() tea.View { return tea.View{} }

// stockDisplay hands frames to Bubble Tea's own renderer.
type stockDisplay struct {
	session *screen.Session
	last    tea.View
	asked   bool // whether the terminal has been asked for its background colour
}

func (d *stockDisplay) Show(f render.Frame) (time.Duration, error) {
	if !d.asked {
		d.asked = true
		d.session.Run(tea.RequestBackgroundColor)
	}
	d.last = tea.View{Content: f.String(), AltScreen: true, WindowTitle: f.Title}
	if f.Mouse {
		d.last.MouseMode = tea.MouseModeCellMotion
	}
	return 0, nil
}

func (d *stockDisplay) view() tea.View   { return d.last }
func (d *stockDisplay) Bell()            { d.session.Run(tea.Raw("\a")) }
func (d *stockDisplay) Copy(text string) { d.session.Run(tea.SetClipboard(text)) }
func (d *stockDisplay) Repaint()         { d.session.Run(tea.ClearScreen) }
