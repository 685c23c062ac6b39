package pane

import (
	"image"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/tui/internal/board"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const numberWidth, moveWidth = 5, 10

// MoveList is the moves of a game, in numbered rows.
type MoveList struct {
	Captions []game.Caption
	Marks    []review.Mark // for each caption, or nil
	Seq      int           // changes whenever Captions or Marks does
	Step     int           // the number of the move to highlight, or Live
	Paired   bool          // two seats take turns, so a row holds two moves
	Foot     string        // shown in the bottom border
}

// moveWidthIn is the width of the first of two moves in a row, which is less than usual in a narrow pane.
func moveWidthIn(width int) int { return min(moveWidth, (width-numberWidth+1)/2) }

func (l MoveList) columns() int {
	if l.Paired {
		return 2
	}
	return 1
}

// leadingBlanks is 1 if the second seat moved first, which leaves the first cell empty, and otherwise 0.
func (l MoveList) leadingBlanks() int {
	if l.Paired && len(l.Captions) > 0 {
		return int(l.Captions[0].By)
	}
	return 0
}

// rowsFor counts the rows that the first so many moves take.
func (l MoveList) rowsFor(moves int) int {
	return (moves + l.leadingBlanks() + l.columns() - 1) / l.columns()
}

// cell is the move at an index, or empty if there is none.
func (l MoveList) cell(pen ui.Pen, i int) string {
	if i < 0 || i >= len(l.Captions) {
		return ""
	}
	text, mark := l.Captions[i].Short, review.Mark("")
	if l.Marks != nil {
		mark = l.Marks[i]
	}
	switch {
	case i+1 == l.Step && mark != "":
		return board.MarkBadge(pen.Theme, mark).Render(text + mark.Symbol())
	case i+1 == l.Step:
		return pen.Badge(pen.Theme.Accent, text)
	case mark != "":
		return board.MarkText(pen.Theme, mark).Render(text + mark.Symbol())
	}
	return text
}

// StepDistance returns how many moves a key goes on through a game of some length, or with a negative number back.
// It reports false if the key doesn't step.
func StepDistance(k tea.KeyPressMsg, length int) (steps int, ok bool) {
	const stepsPerPage = 10
	switch k.String() {
	case "left", "h", "<", ",":
		return -1, true
	case "right", "l", ">", ".":
		return 1, true
	case "pgup":
		return -stepsPerPage, true
	case "pgdown":
		return stepsPerPage, true
	case "home":
		return -length, true
	case "end":
		return length, true
	}
	return 0, false
}

// Moves is the pane that lists the moves.
type Moves struct {
	// OnSeek is called with the step that was clicked, which may be out of range, and OnWheel with the steps by which
	// the wheel has turned. Both must be set before a list is drawn.
	OnSeek  func(step int)
	OnWheel func(steps int)

	board *Board
	memo  ui.Memo[movesKey]
}

type movesKey struct {
	seq, step int
	foot      string
	pen       ui.Pen
	size      image.Point
}

// NewMoves returns a pane that takes each seat's mark from a board.
func NewMoves(b *Board) *Moves { return &Moves{board: b} }

// Draw shows the latest moves, or those around the step that is shown.
func (m *Moves) Draw(f *screen.Frame, area image.Rectangle, list MoveList) {
	inside, rows := ui.Inside(area), list.rowsFor(len(list.Captions))
	from := max(rows-inside.Dy(), 0)
	if list.Step != Live {
		from = min(from, max(list.rowsFor(list.Step)-1-inside.Dy()/2, 0))
	}
	m.handleMouse(f, area, list, from)
	key := movesKey{seq: list.Seq, step: list.Step, foot: list.Foot, pen: f.Pen, size: area.Size()}
	f.Paste(area.Min, m.memo.Get(key, func() ui.Picture {
		lines := m.lines(f.Pen, list, from, min(from+inside.Dy(), rows), moveWidthIn(inside.Dx()))
		return ui.Panel{Title: "Moves", Foot: list.Foot, Lines: lines}.Draw(f.Pen, area.Size())
	}))
}

func (m *Moves) handleMouse(f *screen.Frame, area image.Rectangle, list MoveList, firstRow int) {
	f.OnWheel(area, m.OnWheel)
	f.OnClick(ui.Inside(area), func(at image.Point) {
		column := min(max(at.X-numberWidth, 0)/moveWidthIn(ui.Inside(area).Dx()), list.columns()-1)
		m.OnSeek((firstRow+at.Y)*list.columns() + column - list.leadingBlanks() + 1)
	})
}

// LastLines returns at most a number of rows from the end of a list.
func (m *Moves) LastLines(pen ui.Pen, list MoveList, limit int) []string {
	rows := list.rowsFor(len(list.Captions))
	return m.lines(pen, list, max(rows-limit, 0), rows, moveWidth)
}

func (m *Moves) lines(pen ui.Pen, list MoveList, from, to, firstWidth int) []string {
	if len(list.Captions) == 0 {
		return []string{pen.Faint("No moves yet.")}
	}
	var lines []string
	for row := from; row < to; row++ {
		number := pen.Faint(ui.Right(strconv.Itoa(row+1)+".", numberWidth-1)) + " "
		first := row*list.columns() - list.leadingBlanks()
		if list.Paired {
			lines = append(lines, number+ui.Fit(list.cell(pen, first), firstWidth)+list.cell(pen, first+1))
		} else {
			lines = append(lines, number+m.board.Mark(list.Captions[first].By)+" "+list.cell(pen, first))
		}
	}
	return lines
}
