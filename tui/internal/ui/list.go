package ui

import (
	"fmt"
	"image"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// MarkerWidth is how many columns a list keeps before each row for the cursor's marker.
const MarkerWidth = 2

// List is the cursor and scroll position of a list. Its owner holds the rows, and calls Layout whenever it draws them.
// Bubbles' list and table keep their own rows and Lip Gloss styles, which is too much to hold for each connection.
type List struct {
	Cursor  int
	Spacing int // blank lines after each row

	count, top, height int
}

// Key moves the cursor, and reports whether the key was one that does so. A move of one row wraps around the ends.
func (l *List) Key(k tea.KeyPressMsg) bool {
	lines, ok := ScrollDistance(k, l.height, l.count)
	if (lines == 1 || lines == -1) && l.count > 0 {
		lines = (l.Cursor+lines+l.count)%l.count - l.Cursor
	}
	l.Move(lines)
	return ok
}

// Move moves the cursor, and stops at the ends.
func (l *List) Move(lines int) { l.Cursor = max(min(l.Cursor+lines, l.count-1), 0) }

// Layout scrolls to the cursor, given the number of rows and the height in lines that they can use.
func (l *List) Layout(count, height int) {
	l.count, l.height = count, max(height/(l.Spacing+1), 1)
	l.Move(0)
	l.top = max(min(l.top, l.Cursor, count-l.height), l.Cursor-l.height+1, 0)
}

// Visible returns the index of the first row in view, and the index after the last.
func (l *List) Visible() (from, to int) { return l.top, min(l.top+l.height, l.count) }

// Lines draws the rows in view. It calls row with each one's index and the width that is left for it.
func (l *List) Lines(pen Pen, width int, focused bool, row func(i, width int) string) []string {
	from, to := l.Visible()
	lines := make([]string, 0, to-from)
	for i := from; i < to; i++ {
		line := row(i, width-MarkerWidth-1)
		if i == l.Cursor && focused {
			lines = append(lines, pen.Badge(pen.Theme.Accent, Fit("▸ "+ansi.Strip(line), width)))
		} else {
			lines = append(lines, "  "+line)
		}
		lines = append(lines, make([]string, l.Spacing)...)
	}
	return lines
}

// Position returns a label such as "3 of 20", or nothing if all rows are in view.
func (l *List) Position() string {
	if l.count <= l.height {
		return ""
	}
	return fmt.Sprintf("%d of %d", l.Cursor+1, l.count)
}

// HandleMouse lets the wheel scroll the list, and a click move the cursor and then call clicked.
// The argument of clicked is true if the cursor was already on that row.
func (l *List) HandleMouse(f *Frame, area image.Rectangle, clicked func(again bool)) {
	f.OnWheel(area, l.Move)
	f.OnClick(area, func(at image.Point) {
		if row := l.top + at.Y/(l.Spacing+1); row < l.count {
			again := row == l.Cursor
			l.Cursor = row
			clicked(again)
		}
	})
}
