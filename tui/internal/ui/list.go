package ui

import (
	"fmt"
	"image"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// MarkerWidth is the room that a list keeps before each row.
const MarkerWidth = 2

// List is a cursor in rows that scroll. Its owner has the rows, and calls Layout whenever it draws them.
type List struct {
	Cursor  int
	Spacing int // blank lines after each row

	count, top, height int
}

// ScrollDistance reads a key that moves up or down by a line, a page or all the way.
func ScrollDistance(k tea.KeyPressMsg, page, all int) (lines int, ok bool) {
	switch k.String() {
	case "up", "k":
		return -1, true
	case "down", "j":
		return 1, true
	case "pgup":
		return -page, true
	case "pgdown":
		return page, true
	case "home":
		return -all, true
	case "end":
		return all, true
	}
	return 0, false
}

// Key moves the cursor, if the key is one that does. A single step goes round the ends.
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

// Layout scrolls to the cursor, given how many rows there are and how many show.
func (l *List) Layout(count, height int) {
	l.count, l.height = count, max(height/(l.Spacing+1), 1)
	l.Move(0)
	l.top = max(min(l.top, l.Cursor, count-l.height), l.Cursor-l.height+1, 0)
}

// Visible is the rows in view, from the first to before the last.
func (l *List) Visible() (from, to int) { return l.top, min(l.top+l.height, l.count) }

// Lines draws the rows in view. Each is asked for with the width that it has.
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

// Position says where the cursor is, if not all rows show.
func (l *List) Position() string {
	if l.count <= l.height {
		return ""
	}
	return fmt.Sprintf("%d of %d", l.Cursor+1, l.count)
}

// HandleMouse lets the wheel scroll the list, and a click move the cursor and then call clicked,
// which is told whether the cursor was there already.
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
