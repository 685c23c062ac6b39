// Package crossword is the board of Speed Tiles, and a solver that fills it.
package crossword

import (
	"encoding/json"
	"iter"
	"strings"

	"arcade/internal/game/grid"
)

// Size is the number of columns and of rows.
const Size = 15

// Board holds a capital letter or 0 for each cell, by row and then column.
type Board [Size][Size]byte

// At is the letter on a cell. It is 0 if the cell is empty or off the board.
func (b *Board) At(c grid.Cell) byte {
	if !c.Within(Size, Size) {
		return 0
	}
	return b[c.Row][c.Col]
}

// Tiles yields each taken cell with its letter, in reading order.
func (b *Board) Tiles() iter.Seq2[grid.Cell, byte] {
	return func(yield func(grid.Cell, byte) bool) {
		for row := range b {
			for col, letter := range &b[row] {
				if letter != 0 && !yield(grid.Cell{Col: col, Row: row}, letter) {
					return
				}
			}
		}
	}
}

// Letters lists the letters on the board, in reading order.
func (b *Board) Letters() string {
	letters := make([]byte, 0, Size)
	for _, letter := range b.Tiles() {
		letters = append(letters, letter)
	}
	return string(letters)
}

// Bounds are the top left and bottom right corners of the smallest box that holds every tile.
func (b *Board) Bounds() (first, last grid.Cell) {
	first = grid.Cell{Col: Size - 1, Row: Size - 1}
	for c := range b.Tiles() {
		first = grid.Cell{Col: min(first.Col, c.Col), Row: min(first.Row, c.Row)}
		last = grid.Cell{Col: max(last.Col, c.Col), Row: max(last.Row, c.Row)}
	}
	return first, last
}

// Shifted moves every tile right and down. It reports false if one would leave the board.
func (b *Board) Shifted(cols, rows int) (*Board, bool) {
	var shifted Board
	for c, letter := range b.Tiles() {
		to := grid.Cell{Col: c.Col + cols, Row: c.Row + rows}
		if !to.Within(Size, Size) {
			return b, false
		}
		shifted[to.Row][to.Col] = letter
	}
	return &shifted, true
}

// Centred moves the tiles to the middle of the board.
func (b *Board) Centred() *Board {
	first, last := b.Bounds()
	centred, _ := b.Shifted((Size-1-last.Col-first.Col)/2, (Size-1-last.Row-first.Row)/2)
	return centred
}

// Cornered moves the tiles to the top left, where String gives the shortest text for them.
func (b *Board) Cornered() *Board {
	first, _ := b.Bounds()
	cornered, _ := b.Shifted(-first.Col, -first.Row)
	return cornered
}

// Rows spells each row in full, with a dot for an empty cell.
func (b *Board) Rows() []string {
	rows := make([]string, Size)
	for i := range b {
		rows[i] = strings.ReplaceAll(string(b[i][:]), "\x00", ".")
	}
	return rows
}

// MarshalJSON writes the Rows.
func (b *Board) MarshalJSON() ([]byte, error) { return json.Marshal(b.Rows()) }

// String spells the board as a move does, from the top left corner to the last tile: CAT/..O/..P.
func (b *Board) String() string {
	rows := b.Rows()
	for i := range rows {
		rows[i] = strings.TrimRight(rows[i], ".")
	}
	return strings.TrimRight(strings.Join(rows, "/"), "/")
}

// Parse reads capitals, dots and slashes as String writes them. It reports false if a tile is off the board.
func Parse(rows string) (*Board, bool) {
	var b Board
	var at grid.Cell
	for i := range len(rows) {
		switch {
		case rows[i] == '/':
			at = grid.Cell{Row: at.Row + 1}
			continue
		case rows[i] == '.':
		case at.Within(Size, Size):
			b[at.Row][at.Col] = rows[i]
		default:
			return nil, false
		}
		at.Col++
	}
	return &b, true
}
