package connect4

import (
	"fmt"
	"strings"

	"arcade/internal/game/grid"
)

// symbols stand for each seat's discs in text.
var symbols = [...]string{"X", "O", "A", "H"}

// View is the whole position, which is the same for everyone. It shares memory with the state: don't change it.
type View struct {
	Rows []string `json:"rows"` // top first: a seat's digit or '.' a cell
	grid.Summary
}

// Lines draws the board under its column numbers, with a legend.
func (v View) Lines() []string {
	cols := len(v.Rows[0])
	line := func(cell func(col int) string) string {
		cells := make([]string, cols)
		for col := range cells {
			cells[col] = fmt.Sprintf("%*s", len(Move(cols-1)), cell(col))
		}
		return strings.Join(cells, " ")
	}
	lines := []string{line(func(col int) string { return string(Move(col)) })}
	for _, row := range v.Rows {
		lines = append(lines, line(func(col int) string { return grid.Symbol(row[col], symbols[:]) }))
	}
	return append(lines, v.Legend(symbols[:], func(p grid.Point) string {
		return fmt.Sprintf("column %d, height %d", p.Col+1, len(v.Rows)-p.Row)
	})...)
}
