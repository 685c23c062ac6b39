package screen

import (
	"fmt"
	"image"
	"time"

	"arcade/tui/internal/ui"
)

const (
	minWidth, minHeight = 40, 16
	maxStatusLines      = 4
	// In a window of fewer columns than narrowWidth, the line of keys leaves out the arrow keys to save room.
	narrowWidth = 60
)

// Draw draws the page, the dialog on top, and the lines at the bottom. The frame is valid until the next call.
func (s *Session) Draw(now time.Time) *Frame {
	s.frame.Reset(s.Pen, s.Size, now)
	f := &Frame{Frame: &s.frame}
	if s.TooSmall() {
		drawTooSmall(f)
		return f
	}
	s.alerts.expire(f)
	s.Page().Draw(f)
	if len(s.dialogs) > 0 {
		// The page gets no mouse events while a dialog is open, and a click outside the dialog closes it.
		f.OnClick(f.Window, func(image.Point) { s.CloseTopDialog() })
		f.OnWheel(f.Window, func(int) {})
		f.TextField.Open = false
		s.Top().Draw(f)
	}
	above, keys := ui.CutTop(ui.Margins(f.Stage), f.Stage.Dy()-1)
	s.drawStatus(f, above)
	if len(s.dialogs) == 0 || f.Prompt != nil {
		keys = s.Note.draw(f, keys)
	}
	f.drawKeys(keys, s.Top().Actions())
	return f
}

// TooSmall reports whether the window is below the minimum size, in which case no page is shown or given keys.
func (s *Session) TooSmall() bool { return s.Size.X < minWidth || s.Size.Y < minHeight }

func drawTooSmall(f *Frame) {
	size := f.Window.Size()
	text := fmt.Sprintf("Make the window at least %dx%d. It is %dx%d.", minWidth, minHeight, size.X, size.Y)
	lines := ui.Wrap(text, size.X)
	for i, line := range lines {
		lines[i] = ui.Centre(line, size.X)
	}
	f.Text(ui.Middle(f.Window, size.X, len(lines)), lines...)
}

// drawStatus draws the status at the bottom of an area, above any prompt or alert.
// A long status wraps upwards, over the page.
func (s *Session) drawStatus(f *Frame, area image.Rectangle) {
	alert := s.alerts.lines(f, area.Dx())
	status := f.Status
	lastLineTaken := f.Prompt != nil || len(alert) > 0
	switch {
	case s.message.refusal:
		status = f.Bad(s.message.text)
	case s.message.text != "":
		status = s.message.text
	case lastLineTaken && !f.Roomy, len(alert) > 1:
		status = ""
	case lastLineTaken && area.Dx() >= narrowWidth:
		status = ui.Clip(status, area.Dx()) // A second line would cover the page.
	}
	var lines []string
	if status != "" {
		lines = ui.Wrap(status, area.Dx())
		lines = lines[:min(len(lines), maxStatusLines)]
	}
	below := len(alert)
	if f.Prompt != nil {
		below++
	}
	if lastLineTaken || f.Roomy && len(lines) == 1 {
		lines = append(lines, make([]string, max(below, 1))...)
	}
	for i, line := range lines {
		row := ui.Area(image.Pt(f.Stage.Min.X, area.Max.Y-len(lines)+i), f.Stage.Dx(), 1)
		f.Text(row, " "+line)
		if len(s.dialogs) == 0 {
			f.OnClick(row, func(at image.Point) { clickKey(s.Pen, s.Top().Actions(), line, at.X-1) })
		}
	}
	_, last := ui.CutTop(area, area.Dy()-below)
	alertArea, promptArea := ui.CutTop(last, len(alert))
	if len(alert) > 0 {
		s.alerts.draw(f, alertArea, alert)
	}
	if f.Prompt != nil {
		f.Text(promptArea, f.Prompt(promptArea.Dx()))
		f.WantText(promptArea.Min.Y)
	}
}
