package grid

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// Empty is the byte that a board's row holds for a cell that nobody has taken.
const Empty = '.'

// Mark is the byte that a board's row holds for a cell that this seat has taken.
func Mark(seat game.Seat) byte { return '0' + byte(seat) }

// Owner is the seat whose mark this is, or false for Empty.
func Owner(mark byte) (game.Seat, bool) { return game.Seat(mark) - '0', mark != Empty }

// Board is a list of layers, each a list of rows from the top, with a byte for each cell. Boards share layers and rows
// with each other, so a board must never be changed in place.
type Board [][]string

// newBoard makes an empty board.
func newBoard(cols, rows, layers int) Board {
	layer := slices.Repeat([]string{strings.Repeat(string(Empty), cols)}, rows)
	return slices.Repeat(Board{layer}, layers)
}

// Size measures the board.
func (b Board) Size() (cols, rows, layers int) { return len(b[0][0]), len(b[0]), len(b) }

// Has reports whether a point is on the board.
func (b Board) Has(p Point) bool {
	cols, rows, layers := b.Size()
	return p.Within(cols, rows) && p.Layer >= 0 && p.Layer < layers
}

// At is the mark at a point on the board.
func (b Board) At(p Point) byte { return b[p.Layer][p.Row][p.Col] }

// All yields every point with its mark, in reading order.
func (b Board) All(yield func(Point, byte) bool) {
	for l, layer := range b {
		for r, row := range layer {
			for c := range len(row) {
				if !yield(At(c, r, l), row[c]) {
					return
				}
			}
		}
	}
}

// With returns the board with one more mark. Only the row that holds it is copied.
func (b Board) With(p Point, mark byte) Board {
	b = slices.Clone(b)
	layer := slices.Clone(b[p.Layer])
	row := layer[p.Row]
	layer[p.Row] = row[:p.Col] + string(rune(mark)) + row[p.Col+1:]
	b[p.Layer] = layer
	return b
}

// lineThrough finds a run of at least length equal marks that includes p, looking outwards from p alone.
// It returns the whole run from end to end, or nil.
func (b Board) lineThrough(p Point, length int) []Point {
	for _, direction := range Directions(len(b)) {
		behind, ahead := b.countEqual(p, direction, -1), b.countEqual(p, direction, 1)
		if behind+1+ahead < length {
			continue
		}
		var line []Point
		for n := -behind; n <= ahead; n++ {
			line = append(line, p.Step(direction, n))
		}
		return line
	}
	return nil
}

// countEqual counts the unbroken run of marks equal to p's that follows p, forwards or backwards by sign.
func (b Board) countEqual(p, direction Point, sign int) int {
	mark, count := b.At(p), 0
	for p = p.Step(direction, sign); b.Has(p) && b.At(p) == mark; p = p.Step(direction, sign) {
		count++
	}
	return count
}
