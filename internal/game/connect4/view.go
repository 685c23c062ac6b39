package connect4

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/refusal"
)

// symbols stand for each seat's discs in text.
var symbols = [...]string{"X", "O", "A", "H"}

// View is the whole position, which is the same for everyone. It shares memory with the state: don't change it.
type View struct {
	Rows []string `json:"rows"` // from the top; each cell is a seat's digit or '.'
	grid.Summary
}

// Lines draws the board under its column numbers, with a legend.
func (v View) Lines(names game.Names) []string {
	cols := len(v.Rows[0])
	formatRow := func(cell func(col int) string) string {
		cells := make([]string, cols)
		for col := range cells {
			cells[col] = fmt.Sprintf("%*s", len(Move(cols-1)), cell(col))
		}
		return strings.Join(cells, " ")
	}
	lines := []string{formatRow(func(col int) string { return string(Move(col)) })}
	for _, row := range v.Rows {
		lines = append(lines, formatRow(func(col int) string { return grid.Symbol(row[col], symbols[:]) }))
	}
	return append(lines, v.legend(names)...)
}

// Spoken gives the board's size, its discs and the legend.
func (v View) Spoken(names game.Names) []string {
	size := fmt.Sprintf("The board has %d columns and %d rows.", len(v.Rows[0]), len(v.Rows))
	return slices.Concat([]string{size}, v.Pieces(names), v.legend(names))
}

// Pieces has a line for each column that holds a disc.
func (v View) Pieces(names game.Names) []string {
	var lines []string
	for col, bottom := range v.Rows[len(v.Rows)-1] {
		if bottom != grid.Empty {
			lines = append(lines, v.describeColumn(col, names))
		}
	}
	if lines == nil {
		return []string{"The board is empty."}
	}
	return lines
}

// At lists the discs in a column.
func (v View) At(place string, names game.Names) (string, error) {
	number, err := strconv.Atoi(strings.TrimSpace(place))
	if cols := len(v.Rows[0]); err != nil || number < 1 || number > cols {
		return "", game.Unreadable("%s is not a column. Type a number from 1 to %d.", refusal.Quote(place), cols)
	}
	return v.describeColumn(number-1, names), nil
}

func (v View) describeColumn(col int, names game.Names) string {
	var owners []string
	for _, row := range slices.Backward(v.Rows) {
		if seat, taken := grid.Owner(row[col]); taken {
			owners = append(owners, names.Of(seat))
		}
	}
	if owners == nil {
		return fmt.Sprintf("Column %d is empty.", col+1)
	}
	line := fmt.Sprintf("Column %d, from the bottom: %s.", col+1, strings.Join(owners, ", "))
	if len(owners) == len(v.Rows) {
		line += " It is full."
	}
	return line
}

func (v View) legend(names game.Names) []string {
	spell := func(p grid.Point) string { return fmt.Sprintf("column %d, height %d", p.Col+1, len(v.Rows)-p.Row) }
	return grid.Description{Summary: v.Summary, Names: names, Symbols: symbols[:], Spell: spell}.Legend()
}
