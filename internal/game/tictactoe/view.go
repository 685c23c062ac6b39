package tictactoe

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"arcade/internal/game"
	"arcade/internal/game/grid"
)

// largestDrawn is the largest board that Lines draws. Beyond it, a list of the marks is easier to follow.
const largestDrawn = 20

// View is the whole position, which is the same for everyone. It shares memory with the state: don't change it.
type View struct {
	Rows    []string   `json:"rows,omitempty"`   // of a flat board, from the top; each cell is a seat's digit or '.'
	Layers  [][]string `json:"layers,omitempty"` // of a cube
	Symbols []string   `json:"symbols"`          // by seat
	grid.Summary
}

// Board is the cells as layers, of which a flat board has one.
func (v View) Board() grid.Board {
	if v.Layers != nil {
		return v.Layers
	}
	return grid.Board{v.Rows}
}

// Move spells the move that marks a point.
func (v View) Move(p grid.Point) game.Move { return formatMove(p, v.Layers != nil) }

// Lines draws the board with its labels and a legend.
func (v View) Lines() []string {
	var lines []string
	switch {
	case v.Layers != nil:
		for i, layer := range v.Layers {
			lines = append(lines, fmt.Sprintf("Layer %d", i+1))
			lines = append(lines, v.draw(layer)...)
		}
	case len(v.Rows) > largestDrawn:
		lines = v.listMarks()
	default:
		lines = v.draw(v.Rows)
	}
	return append(lines, v.Legend(v.Symbols, func(p grid.Point) string { return string(v.Move(p)) })...)
}

func (v View) draw(rows []string) []string {
	width, margin := 1, len(strconv.Itoa(len(rows)))
	for _, symbol := range v.Symbols {
		width = max(width, uniseg.StringWidth(symbol))
	}
	formatRow := func(label string, cell func(col int) string) string {
		var b strings.Builder
		fmt.Fprintf(&b, "%*s", margin, label)
		for col := range rows {
			text := cell(col)
			b.WriteString(strings.Repeat(" ", 1+width-uniseg.StringWidth(text)) + text)
		}
		return b.String()
	}
	lines := []string{formatRow("", grid.ColumnName)}
	for i, row := range rows {
		lines = append(lines, formatRow(strconv.Itoa(i+1), func(col int) string { return grid.Symbol(row[col], v.Symbols) }))
	}
	return lines
}

func (v View) listMarks() []string {
	cells := make([][]string, v.Seats)
	for p, mark := range v.Board().All {
		if seat, taken := grid.Owner(mark); taken {
			cells[seat] = append(cells[seat], p.String())
		}
	}
	size := len(v.Rows)
	lines := []string{fmt.Sprintf("The board has columns a to %s and rows 1 to %d.", grid.ColumnName(size-1), size)}
	for seat, taken := range cells {
		if taken == nil {
			taken = []string{"no cells yet"}
		}
		lines = append(lines, fmt.Sprintf("%s has %s.", v.Symbols[seat], strings.Join(taken, ", ")))
	}
	return lines
}
