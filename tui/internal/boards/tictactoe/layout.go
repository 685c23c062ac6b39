package tictactoe

import (
	"image"
	"slices"
	"strconv"

	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
)

// letters is how many columns have a name of one letter, and so can be two cells wide.
const letters = 26

// layout lays a board's layers out in rows, as one grid of cells. A flat board has one layer.
type layout struct {
	size, layers int
	across       int  // layers in a row
	spaced       bool // there are gaps between the squares
	crossed      bool // marks lie where lines cross, as in go
}

// fit chooses the layout that shows the board best in the scene's space.
func (f *field) fit() {
	size, _, layers := f.marks.Size()
	best, bestScore := layout{}, -1
	for down := 1; down <= layers; down++ {
		across := (layers + down - 1) / down // as even as the rows can be
		for _, spaced := range []bool{true, false} {
			l := layout{size, layers, across, spaced, f.gomoku && layers == 1}
			if spaced && (l.crossed || l.cube()) {
				continue
			}
			if score := l.score(f.scene); score > bestScore {
				best, bestScore = l, score
			}
		}
	}
	f.layout = best
	f.geometry.Fit(best.plan(f.scene), f.scene.Width, f.scene.Height)
}

// score is higher for larger squares, and above all for a board that shows whole.
func (l layout) score(scene board.Scene) int {
	var g board.Geometry
	g.Fit(l.plan(scene), scene.Width, scene.Height)
	switch {
	case g.Scrolls() && l.spaced:
		return -1
	case g.Scrolls():
		return 0
	case l.spaced:
		return 1000 // gaps are worth smaller squares
	}
	return g.SquareSize().X
}

func (l layout) plan(scene board.Scene) board.Plan {
	plan := board.Plan{
		Cols: l.size * l.across, Rows: l.size * ((l.layers + l.across - 1) / l.across), Preview: scene.Preview, LabelsLow: true,
		ColLabel: func(col int) string { return grid.ColumnName(col % l.size) },
		RowLabel: func(row int) string { return strconv.Itoa(row%l.size + 1) },
		Sizes:    append([]image.Point{{2, 1}}, board.Squares()...),
	}
	switch {
	case l.cube():
		plan.Block, plan.Gutter, plan.Margin.Top = l.size, image.Pt(2, 1), 1
	case l.crossed:
		plan.Sizes, plan.Frame = []image.Point{{2, 1}, {4, 2}, {6, 3}}, image.Pt(1, 0)
		if scene.Theme.ASCII || scene.Theme.Mono {
			plan.Sizes = plan.Sizes[:2] // stones of one glyph would be lost on more
		}
	case l.spaced:
		plan.Sizes, plan.Gap = []image.Point{{7, 3}, {9, 4}, {11, 5}, {15, 7}, {19, 9}, {23, 11}}, image.Pt(2, 1)
		if palettes(scene.Theme).wire { // without its lines the board would be only dots, so they are worth smaller squares still
			plan.Sizes, plan.Gap.X = slices.Insert(plan.Sizes, 0, image.Pt(5, 2)), 1
		}
	}
	if l.size > letters && !l.spaced {
		plan.Sizes[0].X = 3
	}
	return plan
}

func (f *field) MinWidth() int {
	const scrolling = 40 // a board wider than this may as well scroll
	l := f.layout
	l.spaced, l.across = false, (l.layers+1)/2
	return min(l.plan(f.scene).Extent(image.Pt(2, 1)).X, scrolling)
}

func (l layout) cube() bool { return l.layers > 1 }

func (l layout) cell(p grid.Point) grid.Cell {
	return grid.Cell{Col: p.Layer%l.across*l.size + p.Col, Row: p.Layer/l.across*l.size + p.Row}
}

// point undoes cell. Where the last row of layers is short, the point is off the board.
func (l layout) point(c grid.Cell) grid.Point {
	return grid.At(c.Col%l.size, c.Row%l.size, c.Row/l.size*l.across+c.Col/l.size)
}
