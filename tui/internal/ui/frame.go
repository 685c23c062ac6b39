package ui

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/render"
)

// Frame is one picture of the window, with what each part of it does for the mouse, and when it goes stale.
// Nothing put on it can reach past the window.
type Frame struct {
	Pen
	Window image.Rectangle
	Now    time.Time

	rows  [][]render.Span // in order, never overlapping
	zones []zone
	stale time.Time
}

// NewFrame returns an empty frame.
func NewFrame(pen Pen, size image.Point, now time.Time) *Frame {
	f := &Frame{}
	f.Reset(pen, size, now)
	return f
}

// Reset empties the frame, and keeps its memory for the next picture.
func (f *Frame) Reset(pen Pen, size image.Point, now time.Time) {
	rows := slices.Grow(f.rows[:0], size.Y)[:size.Y]
	for y, row := range rows {
		clear(row)
		rows[y] = row[:0]
	}
	clear(f.zones)
	*f = Frame{Pen: pen, Window: image.Rectangle{Max: size}, Now: now, rows: rows, zones: f.zones[:0]}
}

// Text writes lines in an area, cut or padded to its width.
func (f *Frame) Text(area image.Rectangle, lines ...string) {
	f.Paste(area.Min, newPicture(area.Dx(), lines[:min(len(lines), max(area.Dy(), 0))]))
}

// Paste covers whatever is there with a picture.
func (f *Frame) Paste(at image.Point, p Picture) {
	for i, line := range p.Lines {
		s, y := within(render.Span{From: at.X, To: at.X + p.Width, Text: line}, 0, f.Window.Max.X), at.Y+i
		if y >= 0 && y < len(f.rows) && s.From < s.To {
			f.rows[y] = cover(f.rows[y], s)
		}
	}
}

func cover(row []render.Span, top render.Span) []render.Span {
	first := len(row)
	for first > 0 && row[first-1].To > top.From {
		first--
	}
	end := first
	for end < len(row) && row[end].From < top.To {
		end++
	}
	instead := make([]render.Span, 0, 3)
	if first < end && row[first].From < top.From {
		instead = append(instead, within(row[first], row[first].From, top.From))
	}
	instead = append(instead, top)
	if first < end && row[end-1].To > top.To {
		instead = append(instead, within(row[end-1], top.To, row[end-1].To))
	}
	return slices.Replace(row, first, end, instead...)
}

// within cuts a span down to some columns. A wide character that is cut in two leaves a blank.
func within(s render.Span, from, to int) render.Span {
	from, to = max(from, s.From), min(to, s.To)
	if from == s.From && to == s.To || from >= to {
		return render.Span{From: from, To: to, Text: s.Text}
	}
	return render.Span{From: from, To: to, Text: render.Cut(s.Text, from-s.From, to-s.From, "")}
}

// Fade takes the colour out of the lines of an area, so that what comes next stands out.
func (f *Frame) Fade(area image.Rectangle) {
	for _, row := range f.rows[area.Min.Y:area.Max.Y] {
		for i := range row {
			row[i].Text = f.Border(ansi.Strip(row[i].Text))
		}
	}
}

// RedrawAt asks for a new frame at a moment when this one would look different. Nothing else sets a timer.
func (f *Frame) RedrawAt(t time.Time) {
	if f.stale.IsZero() || t.Before(f.stale) {
		f.stale = t
	}
}

// DelayRedraw puts off any new frame that has been asked for before a moment.
func (f *Frame) DelayRedraw(t time.Time) {
	if !f.stale.IsZero() && f.stale.Before(t) {
		f.stale = t
	}
}

// NextRedraw is when a new frame is due, or zero.
func (f *Frame) NextRedraw() time.Time { return f.stale }

// Picture is a frame that has been covered from edge to edge, to be kept and pasted on another.
func (f *Frame) Picture() Picture {
	return Picture{Width: f.Window.Dx(), Lines: strings.Split(f.String(), "\n")}
}

// String is the whole picture.
func (f *Frame) String() string { return f.Finish().String() }

// Finish returns the picture without copying it. It is valid until the frame is changed or reset.
func (f *Frame) Finish() render.Frame {
	if f.Theme.ASCII {
		for _, row := range f.rows {
			for i := range row {
				row[i].Text = plain.Replace(row[i].Text)
			}
		}
	}
	return render.Frame{Width: f.Window.Dx(), Rows: f.rows}
}
