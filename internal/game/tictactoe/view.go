package tictactoe

import (
	"fmt"
	"slices"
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

// HasNumbers reports whether the cells are numbered as well as named, as they are on a flat board of 3×3.
func (v View) HasNumbers() bool { return len(v.Rows) == numberedSize }

// Numbered finds the cell that a digit stands for, if the board HasNumbers.
func (v View) Numbered(typed string) (grid.Point, bool) {
	p, ok := parseNumber(typed)
	return p, ok && v.HasNumbers()
}

// Lines draws the board with its labels and a legend.
func (v View) Lines(names game.Names) []string {
	var lines []string
	switch {
	case v.Layers != nil:
		for i, layer := range v.Layers {
			lines = append(lines, fmt.Sprintf("Layer %d", i+1))
			lines = append(lines, v.draw(layer)...)
		}
	case len(v.Rows) > largestDrawn:
		return v.Spoken(names)
	default:
		lines = v.draw(v.Rows)
	}
	return append(lines, v.description(names).Legend()...)
}

// Spoken gives the board's size, each player's cells and the legend.
func (v View) Spoken(names game.Names) []string {
	size, _, _ := v.Board().Size()
	extent := fmt.Sprintf("The board has columns a to %s and rows 1 to %d", grid.ColumnName(size-1), size)
	if v.Layers != nil {
		extent += fmt.Sprintf(", in layers 1 to %d", size)
	}
	return slices.Concat([]string{extent + "."}, v.Pieces(names), v.description(names).Legend())
}

// Pieces lists each player's cells.
func (v View) Pieces(names game.Names) []string { return v.description(names).Marks() }

// At says who has taken a cell.
func (v View) At(place string, names game.Names) (string, error) {
	p, err := findPoint(v.Board(), place)
	if err != nil {
		return "", err
	}
	return v.description(names).At(p), nil
}

func (v View) description(names game.Names) grid.Description {
	spell := func(p grid.Point) string { return string(v.Move(p)) }
	return grid.Description{Summary: v.Summary, Board: v.Board(), Names: names, Symbols: v.Symbols, Spell: spell}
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
