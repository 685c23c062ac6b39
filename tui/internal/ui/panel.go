package ui

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"
)

// Panel is lines in a border.
type Panel struct {
	Title   string
	Foot    string // in the bottom border
	Focused bool
	Lines   []string
}

// Draw returns the panel at a size.
func (p Panel) Draw(pen Pen, size image.Point) Picture {
	border, ink, title := lipgloss.RoundedBorder(), pen.Border, pen.Bold(p.Title)
	if p.Focused {
		ink, title = pen.Accent, pen.Strong(pen.Theme.Accent, p.Title)
	}
	edge := func(left, label, right string) string {
		if label != "" {
			label = " " + Clip(label, size.X-6) + " "
		}
		return ink(left+border.Top) + label + ink(strings.Repeat(border.Top, max(size.X-3-Width(label), 0))+right)
	}
	lines := append(make([]string, 0, size.Y), edge(border.TopLeft, title, border.TopRight))
	side := ink(border.Left)
	for i := range size.Y - 2 {
		var line string
		if i < len(p.Lines) {
			line = p.Lines[i]
		}
		line = Clip(line, size.X-4)
		lines = append(lines, side+" "+line+blanks(size.X-4-Width(line))+" "+side)
	}
	return Picture{Width: size.X, Lines: append(lines, edge(border.BottomLeft, pen.Faint(p.Foot), border.BottomRight))}
}

// Panel draws a panel that fills an area.
func (f *Frame) Panel(area image.Rectangle, p Panel) { f.Paste(area.Min, p.Draw(f.Pen, area.Size())) }
