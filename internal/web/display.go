package web

import (
	"reflect"
	"time"

	"arcade/internal/render"
)

// display sends a page the cells that have changed.
type display struct {
	socket *socket
	// nameless is set for a visitor who was let in only to watch, and must give a name before they go elsewhere.
	nameless bool

	differ render.Differ
	rate   render.FrameRate
	state  screenState
	next   serverMessage // the requests that wait for the next frame
}

func newDisplay(s *socket, nameless bool) *display {
	return &display{socket: s, nameless: nameless, rate: render.NewFrameRate()}
}

func (d *display) Bell()              { d.next.Bell = true }
func (d *display) Notify(text string) { d.next.Notify = text }
func (d *display) Copy(text string)   { d.next.Copy = text }
func (d *display) Repaint()           { d.differ.Forget() }

func (d *display) Show(f render.Frame) (wait time.Duration, err error) {
	if d.nameless && !f.Place.IsForWatching() {
		then := f.Place
		return 0, &question{Name: true, Then: &then}
	}
	now := time.Now()
	if wait := d.rate.Wait(now); wait > 0 {
		return wait, nil
	}
	message := d.next
	d.next = serverMessage{}
	if !d.differ.Fits(f) {
		message.Size = &size{Columns: f.Width, Rows: len(f.Rows)}
	}
	cells := cellWriters.Get().(*cellWriter)
	defer cellWriters.Put(cells)
	cells.reset()
	d.differ.Diff(f, cells.writeRun)
	message.Cells = cells.finish()
	if state := stateOf(f); state != d.state {
		d.state, message.State = state, &d.state
	}
	if reflect.ValueOf(message).IsZero() {
		return 0, nil
	}
	d.rate.Count(now)
	return 0, d.socket.send(message)
}

func stateOf(f render.Frame) screenState {
	return screenState{
		Title:      f.Title,
		Light:      f.Light,
		Selectable: !f.Mouse,
		Notifies:   f.Focus,
		TextField:  f.TextField,
		Place:      f.Place,
	}
}
