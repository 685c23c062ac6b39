package inarow

import "arcade/internal/game/grid"

// geometry numbers a board's cells and windows. A window's number is that of its first cell, plus the number of cells
// on the board times the index of its direction.
type geometry struct {
	cols, rows, layers int
	line               int
	directions         []grid.Point
	steps              []int   // by direction: from a cell's number to the next one's
	spans              []span  // by cell, then direction
	windowCount        []int32 // by cell: how many windows hold it
}

// span describes the windows through one cell in one direction. Each starts one step after the one before.
type span struct{ firstStart, count int16 }

func newGeometry(board grid.Board, line int) geometry {
	s := geometry{line: line, directions: grid.Directions(len(board))}
	s.cols, s.rows, s.layers = board.Size()
	for _, direction := range s.directions {
		s.steps = append(s.steps, s.cell(direction))
	}
	s.spans = make([]span, 0, s.cells()*len(s.steps))
	s.windowCount = make([]int32, s.cells())
	for p := range board.All {
		cell := s.cell(p)
		for d, direction := range s.directions {
			behind, ahead := s.room(p, direction, -1), s.room(p, direction, 1)
			count := max(0, behind+ahead+2-line)
			s.spans = append(s.spans, span{int16(cell - behind*s.steps[d]), int16(count)})
			s.windowCount[cell] += int32(count)
		}
	}
	return s
}

// room counts the steps from p, forwards or backwards by sign, that stay on the board and within one window of p.
func (s *geometry) room(p, direction grid.Point, sign int) int {
	along := func(at, size, step int) int {
		switch step * sign {
		case 1:
			return size - 1 - at
		case -1:
			return at
		}
		return s.line
	}
	return min(
		s.line-1,
		along(p.Col, s.cols, direction.Col),
		along(p.Row, s.rows, direction.Row),
		along(p.Layer, s.layers, direction.Layer),
	)
}

func (s *geometry) cells() int { return s.cols * s.rows * s.layers }

func (s *geometry) cell(p grid.Point) int { return (p.Layer*s.rows+p.Row)*s.cols + p.Col }

func (s *geometry) point(cell int) grid.Point {
	return grid.At(cell%s.cols, cell/s.cols%s.rows, cell/s.cols/s.rows)
}

func (s *geometry) spansThrough(cell int) []span {
	return s.spans[cell*len(s.steps):][:len(s.steps)]
}

// windowRef identifies a window by its number, and gives its first cell and the step from each cell to the next.
type windowRef struct{ window, start, step int }

// windowsThrough yields every window that holds a cell.
func (s *geometry) windowsThrough(cell int) func(yield func(windowRef) bool) {
	return func(yield func(windowRef) bool) {
		for d, span := range s.spansThrough(cell) {
			first, step := d*s.cells(), s.steps[d]
			for i := range int(span.count) {
				start := int(span.firstStart) + i*step
				if !yield(windowRef{first + start, start, step}) {
					return
				}
			}
		}
	}
}

// isStraight reports whether a window runs along a row, down a column or straight through the layers.
func (s *geometry) isStraight(r windowRef) bool {
	return r.step == 1 || r.step == s.cols || r.step == s.cols*s.rows
}
