// Package grid is what games on a grid of cells have in common.
package grid

import (
	"regexp"
	"strconv"
	"strings"
)

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct {
	Col int `json:"col"`
	Row int `json:"row"`
}

// String spells a cell as players do: "b2".
func (c Cell) String() string { return ColumnName(c.Col) + strconv.Itoa(c.Row+1) }

// Within reports whether the cell is on a board of this size.
func (c Cell) Within(cols, rows int) bool {
	return c.Col >= 0 && c.Col < cols && c.Row >= 0 && c.Row < rows
}

// ColumnName spells a column in letters. After z comes aa.
func ColumnName(col int) string {
	letter := string(rune('a' + col%26))
	if col < 26 {
		return letter
	}
	return ColumnName(col/26-1) + letter
}

var cellPattern = regexp.MustCompile(`^(?:([a-z]{1,2})\s*,?|(-?\d{1,9})\s*[,\s])\s*(-?\d{1,9})$`)

// ParseCell reads "b2" or "2,2", in any letter case and with stray spaces. The cell may be off the board.
func ParseCell(typed string) (Cell, bool) {
	if cell, ok := parseCanonical(typed); ok {
		return cell, true
	}
	parts := cellPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed)))
	if parts == nil {
		return Cell{}, false
	}
	col, _ := strconv.Atoi(parts[2]) // This gives 0 when the column is in letters.
	for _, letter := range parts[1] {
		col = col*26 + int(letter-'a') + 1
	}
	row, _ := strconv.Atoi(parts[3])
	return Cell{Col: col - 1, Row: row - 1}, true
}

// parseCanonical reads a cell only as String spells it. That is how logs have it, and the pattern would be most of
// the cost of replaying one.
func parseCanonical(text string) (Cell, bool) {
	col, letters := 0, 0
	for ; letters < min(2, len(text)) && 'a' <= text[letters] && text[letters] <= 'z'; letters++ {
		col = col*26 + int(text[letters]-'a') + 1
	}
	digits := text[letters:]
	if letters == 0 || len(digits) > 3 {
		return Cell{}, false
	}
	row, err := strconv.ParseUint(digits, 10, 16)
	return Cell{Col: col - 1, Row: int(row) - 1}, err == nil
}

// Point is a cell in one layer of a board. A flat board has only layer 0.
type Point struct {
	Cell
	Layer int `json:"layer"`
}

// At is the point with these coordinates.
func At(col, row, layer int) Point { return Point{Cell{Col: col, Row: row}, layer} }

// Step is the point that lies n steps away in a direction.
func (p Point) Step(direction Point, n int) Point {
	return At(p.Col+n*direction.Col, p.Row+n*direction.Row, p.Layer+n*direction.Layer)
}

// directions holds one of each pair of opposite directions. The four that stay within a layer come first.
var directions = [...]Point{
	At(1, 0, 0), At(0, 1, 0), At(1, 1, 0), At(1, -1, 0),
	At(0, 0, 1), At(1, 0, 1), At(-1, 0, 1), At(0, 1, 1), At(0, -1, 1),
	At(1, 1, 1), At(1, -1, 1), At(-1, 1, 1), At(-1, -1, 1),
}

// Directions lists the ways in which a line can run on a board of so many layers.
func Directions(layers int) []Point {
	if layers == 1 {
		return directions[:4]
	}
	return directions[:]
}
