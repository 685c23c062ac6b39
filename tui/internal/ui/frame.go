package ui

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/render"
)

// Frame is one picture of the window, with its mouse handlers and the time at which it must be redrawn.
// Whatever is drawn on it is clipped to the window.
type Frame struct {
	Pen
	Window image.Rectangle
	Now    time.Time

	rows       [][]render.Span // the spans of a row are in order and never overlap
	zones      []zone
	nextRedraw time.Time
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

// Clear blanks an area.
func (f *Frame) Clear(area image.Rectangle) { f.Text(area, make([]string, area.Dy())...) }

// Paste draws a picture over whatever is there, with its top left at a point.
func (f *Frame) Paste(at image.Point, p Picture) {
	for i, line := range p.Lines {
		s := clipSpan(render.Span{From: at.X, To: at.X + p.Width, Text: line}, 0, f.Window.Max.X)
		y := at.Y + i
		if y >= 0 && y < len(f.rows) && s.From < s.To {
			f.rows[y] = overlay(f.rows[y], s)
		}
	}
}

// overlay inserts a span into a row, and removes or shortens the spans that it covers.
func overlay(row []render.Span, top render.Span) []render.Span {
	first := len(row)
	for first > 0 && row[first-1].To > top.From {
		first--
	}
	end := first
	for end < len(row) && row[end].From < top.To {
		end++
	}
	replacement := make([]render.Span, 0, 3)
	if first < end && row[first].From < top.From {
		replacement = append(replacement, clipSpan(row[first], row[first].From, top.From))
	}
	replacement = append(replacement, top)
	if first < end && row[end-1].To > top.To {
		replacement = append(replacement, clipSpan(row[end-1], top.To, row[end-1].To))
	}
	return slices.Replace(row, first, end, replacement...)
}

// clipSpan cuts a span down to some columns. A wide character that is cut in two leaves a blank.
func clipSpan(s render.Span, from, to int) render.Span {
	from, to = max(from, s.From), min(to, s.To)
	if from == s.From && to == s.To || from >= to {
		return render.Span{From: from, To: to, Text: s.Text}
	}
	return render.Span{From: from, To: to, Text: render.Cut(s.Text, from-s.From, to-s.From, "")}
}

// Fade takes the colour out of the lines of an area, so that what is drawn over them stands out.
func (f *Frame) Fade(area image.Rectangle) {
	for _, row := range f.rows[area.Min.Y:area.Max.Y] {
		for i := range row {
			row[i].Text = f.Border(ansi.Strip(row[i].Text))
		}
	}
}

// RedrawAt asks for a new frame at a time when this one will be out of date, such as a clock's next tick.
// The earliest request wins. A frame with no request sets no timer, so an idle screen costs nothing.
func (f *Frame) RedrawAt(t time.Time) {
	if f.nextRedraw.IsZero() || t.Before(f.nextRedraw) {
		f.nextRedraw = t
	}
}

// DelayRedraw postpones a requested redraw, if there is one, so that it happens no sooner than a given time.
func (f *Frame) DelayRedraw(t time.Time) {
	if !f.nextRedraw.IsZero() && f.nextRedraw.Before(t) {
		f.nextRedraw = t
	}
}

// NextRedraw returns when a new frame is due, or zero if none has been requested.
func (f *Frame) NextRedraw() time.Time { return f.nextRedraw }

// Picture copies the frame, so that it can be cached and pasted on another. Every cell must have been drawn on,
// because the lines of a picture all have the same width.
func (f *Frame) Picture() Picture {
	return Picture{Width: f.Window.Dx(), Lines: strings.Split(f.String(), "\n")}
}

// String returns the frame's lines, joined.
func (f *Frame) String() string { return f.Finish().String() }

// Finish returns the picture without copying it. It is valid until the frame is changed or reset.
func (f *Frame) Finish() render.Frame {
	if f.Theme.ASCII {
		for _, row := range f.rows {
			for i := range row {
				row[i].Text = toASCII.Replace(row[i].Text)
			}
		}
	}
	return render.Frame{Width: f.Window.Dx(), Rows: f.rows}
}

// toASCII replaces each drawing character with an ASCII character of the same width.
var toASCII = strings.NewReplacer(
	"╭", "+", "╮", "+", "╰", "+", "╯", "+", "─", "-", "│", "|",
	"·", "-", "–", "-", "…", "~", "▸", ">", "‹", "<", "›", ">",
	"←", "<", "↑", "^", "↓", "v", "→", ">", "●", "*", "○", "o", "★", "*", "━", "=",
	"▁", "_", "▂", ".", "▃", ",", "▄", "-", "▅", "=", "▆", "+", "▇", "*", "█", "#",
)
