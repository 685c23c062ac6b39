package crossword

import (
	"arcade/internal/game/grid"
)

// Direction is the way in which a word reads.
type Direction string

// The directions.
const (
	Across Direction = "across"
	Down   Direction = "down"
)

// Step is the cell so many further on in this direction.
func (d Direction) Step(from grid.Cell, cells int) grid.Cell {
	if d == Down {
		return grid.Cell{Col: from.Col, Row: from.Row + cells}
	}
	return grid.Cell{Col: from.Col + cells, Row: from.Row}
}

// Turned is the other direction.
func (d Direction) Turned() Direction {
	if d == Down {
		return Across
	}
	return Down
}

// Run is an unbroken line of letters.
type Run struct {
	Text      string
	Start     grid.Cell
	Direction Direction
}

// Cells lists where its letters lie.
func (r Run) Cells() []grid.Cell {
	cells := make([]grid.Cell, len(r.Text))
	for i := range cells {
		cells[i] = r.Direction.Step(r.Start, i)
	}
	return cells
}

// Runs lists every run of two or more letters, in reading order.
func (b *Board) Runs() []Run {
	var runs []Run
	for c := range b.Tiles() {
		for _, d := range []Direction{Across, Down} {
			if b.At(d.Step(c, -1)) == 0 && b.At(d.Step(c, 1)) != 0 {
				runs = append(runs, Run{string(b.appendRun(nil, c, d)), c, d})
			}
		}
	}
	return runs
}

// appendRun appends the letters from a cell up to the next empty one.
func (b *Board) appendRun(text []byte, from grid.Cell, d Direction) []byte {
	for c := from; b.At(c) != 0; c = d.Step(c, 1) {
		text = append(text, b.At(c))
	}
	return text
}

// Strays lists the tiles that are not joined to the largest group.
func (b *Board) Strays() []grid.Cell {
	var largest, strays []grid.Cell
	unvisited := *b
	for c := range b.Tiles() {
		group := unvisited.removeGroup(nil, c)
		if len(group) > len(largest) {
			largest, group = group, largest
		}
		strays = append(strays, group...)
	}
	return strays
}

// removeGroup takes a tile and all that are connected to it off the board, and appends their cells to group.
func (b *Board) removeGroup(group []grid.Cell, c grid.Cell) []grid.Cell {
	if b.At(c) == 0 {
		return group
	}
	b[c.Row][c.Col] = 0
	group = append(group, c)
	for _, d := range []Direction{Across, Down} {
		group = b.removeGroup(group, d.Step(c, 1))
		group = b.removeGroup(group, d.Step(c, -1))
	}
	return group
}
