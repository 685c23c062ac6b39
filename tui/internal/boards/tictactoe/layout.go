package tictactoe

import (
	"image"
	"slices"
	"strconv"

	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
)

// oneLetterColumns is how many columns have a one-letter name. A board with more needs wider squares for its labels.
const oneLetterColumns = 26

// layout lays a board's layers out in rows, as one grid of cells. A flat board has one layer.
type layout struct {
	size, layers int
	across       int  // layers in a row
	spaced       bool // there are gaps between the squares
	onCrossings  bool // marks lie where lines cross, as in go
}

// fit chooses the layout that shows the board best in the scene's space.
func (d *drawing) fit() {
	size, _, layers := d.marks.Size()
	best, bestScore := layout{}, -1
	for down := 1; down <= layers; down++ {
		across := (layers + down - 1) / down // This spreads the layers evenly over the rows.
		for _, spaced := range []bool{true, false} {
			l := layout{size, layers, across, spaced, d.gomoku && layers == 1}
			if spaced && (l.onCrossings || l.cube()) {
				continue
			}
			if score := l.score(d.scene); score > bestScore {
				best, bestScore = l, score
			}
		}
	}
	d.layout = best
	d.geometry.Fit(best.plan(d.scene), d.scene.Width, d.scene.Height)
}

// score ranks a layout. One that shows the whole board beats one that scrolls, and then larger squares are better.
func (l layout) score(scene board.Scene) int {
	var g board.Geometry
	g.Fit(l.plan(scene), scene.Width, scene.Height)
	switch {
	case g.Scrolls() && l.spaced:
		return -1
	case g.Scrolls():
		return 0
	case l.spaced:
		return 1000 // A layout with gaps wins even if its squares are smaller.
	}
	return g.SquareSize().X
}

func (l layout) plan(scene board.Scene) board.Plan {
	plan := board.Plan{
		Cols:      l.size * l.across,
		Rows:      l.size * ((l.layers + l.across - 1) / l.across),
		Preview:   scene.Preview,
		LabelsLow: true,
		ColLabel:  func(col int) string { return grid.ColumnName(col % l.size) },
		RowLabel:  func(row int) string { return strconv.Itoa(row%l.size + 1) },
		Sizes:     append([]image.Point{{2, 1}}, board.Squares()...),
	}
	switch {
	case l.cube():
		plan.Block, plan.Gutter, plan.Margin.Top = l.size, image.Pt(2, 1), 1
	case l.onCrossings:
		plan.Sizes, plan.Frame = []image.Point{{2, 1}, {4, 2}, {6, 3}}, image.Pt(1, 0)
		if scene.Theme.ASCII || scene.Theme.Mono {
			plan.Sizes = plan.Sizes[:2] // A one-character stone would be lost on a larger square.
		}
	case l.spaced:
		plan.Sizes, plan.Gap = []image.Point{{7, 3}, {9, 4}, {11, 5}, {15, 7}, {19, 9}, {23, 11}}, image.Pt(2, 1)
		if palettes(scene.Theme).lineArt {
			// Without its lines the board would be only dots, so even smaller squares are allowed in order to keep
			// them.
			plan.Sizes, plan.Gap.X = slices.Insert(plan.Sizes, 0, image.Pt(5, 2)), 1
		}
	}
	if l.size > oneLetterColumns && !l.spaced {
		plan.Sizes[0].X = 3
	}
	return plan
}

func (d *drawing) MinWidth() int {
	const scrolling = 40 // A board wider than this scrolls instead of taking room from the panels.
	l := d.layout
	l.spaced, l.across = false, (l.layers+1)/2
	return min(l.plan(d.scene).Extent(image.Pt(2, 1)).X, scrolling)
}

func (l layout) cube() bool { return l.layers > 1 }

// cell converts a point in a layer to its cell in the one grid that holds all the layers.
func (l layout) cell(p grid.Point) grid.Cell {
	return grid.Cell{Col: p.Layer%l.across*l.size + p.Col, Row: p.Layer/l.across*l.size + p.Row}
}

// point is the inverse of cell. A cell in the empty space after the last layer gives a point that is off the board.
func (l layout) point(c grid.Cell) grid.Point {
	return grid.At(c.Col%l.size, c.Row%l.size, c.Row/l.size*l.across+c.Col/l.size)
}
