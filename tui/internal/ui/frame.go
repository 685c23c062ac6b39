package ui

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// Frame is one picture of the window, with what each part of it does for the mouse, and when it goes stale.
// Nothing put on it can reach past the window.
type Frame struct {
	Pen
	Window image.Rectangle
	Now    time.Time

	rows     [][]span // in order, never overlapping
	zones    []zone
	stale    time.Time
	pressing bool
}

type span struct {
	from, to int
	text     string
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
		s, y := span{at.X, at.X + p.Width, line}.within(0, f.Window.Max.X), at.Y+i
		if y >= 0 && y < len(f.rows) && s.from < s.to {
			f.rows[y] = cover(f.rows[y], s)
		}
	}
}

func cover(row []span, top span) []span {
	first := len(row)
	for first > 0 && row[first-1].to > top.from {
		first--
	}
	end := first
	for end < len(row) && row[end].from < top.to {
		end++
	}
	instead := make([]span, 0, 3)
	if first < end && row[first].from < top.from {
		instead = append(instead, row[first].within(row[first].from, top.from))
	}
	instead = append(instead, top)
	if first < end && row[end-1].to > top.to {
		instead = append(instead, row[end-1].within(top.to, row[end-1].to))
	}
	return slices.Replace(row, first, end, instead...)
}

// within cuts a span down to some columns. A wide character that is cut in two leaves a blank.
func (s span) within(from, to int) span {
	from, to = max(from, s.from), min(to, s.to)
	if from == s.from && to == s.to || from >= to {
		return span{from, to, s.text}
	}
	text := ansi.Truncate(s.text, to-s.from, "")
	text += blanks(to - s.from - Width(text))
	rest := ansi.TruncateLeft(text, from-s.from, "")
	if Width(rest) > to-from {
		rest = " " + ansi.TruncateLeft(text, from-s.from+1, "")
	}
	return span{from, to, rest}
}

// Fade takes the colour out of the lines of an area, so that what comes next stands out.
func (f *Frame) Fade(area image.Rectangle) {
	for _, row := range f.rows[area.Min.Y:area.Max.Y] {
		for i := range row {
			row[i].text = f.Border(ansi.Strip(row[i].text))
		}
	}
}

// StaleAt asks for a new frame at a moment when this one would look different. Nothing else sets a timer.
func (f *Frame) StaleAt(t time.Time) {
	f.pressing = true
	f.StaleAround(t)
}

// StaleAround is StaleAt for a change that may be shown some seconds late.
func (f *Frame) StaleAround(t time.Time) {
	if f.stale.IsZero() || t.Before(f.stale) {
		f.stale = t
	}
}

// FreshUntil puts off any new frame that has been asked for before a moment.
func (f *Frame) FreshUntil(t time.Time) {
	if !f.stale.IsZero() && f.stale.Before(t) {
		f.stale = t
	}
}

// Stale is when a new frame is due, or zero.
func (f *Frame) Stale() time.Time { return f.stale }

// Pressing reports whether the next frame should come on time.
func (f *Frame) Pressing() bool { return f.pressing }

// Picture is a frame that has been covered from edge to edge, to be kept and pasted on another.
func (f *Frame) Picture() Picture {
	return Picture{Width: f.Window.Dx(), Lines: strings.Split(f.String(), "\n")}
}

// String is the whole picture.
func (f *Frame) String() string {
	size := len(f.rows)
	for _, row := range f.rows {
		x := 0
		for _, s := range row {
			size, x = size+s.from-x+len(s.text), s.to
		}
	}
	var b strings.Builder
	b.Grow(size)
	for y, row := range f.rows {
		if y > 0 {
			b.WriteByte('\n')
		}
		x := 0
		for _, s := range row {
			b.WriteString(blanks(s.from - x))
			b.WriteString(s.text)
			x = s.to
		}
	}
	if f.Theme.ASCII {
		return plain.Replace(b.String())
	}
	return b.String()
}
