package board

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game/grid"
)

// Cursor is the cell that keys act on.
func (g *Geometry) Cursor() grid.Cell { return g.cursor }

// Steer moves the cursor if the key is an arrow or one of hjkl, and reports whether it was.
func (g *Geometry) Steer(k tea.KeyPressMsg) bool {
	step, ok := Direction(k)
	if ok {
		g.Step(step)
	}
	return ok
}

// Step moves the cursor by so many squares as the viewer sees them, and stops at the edge.
// A board that scrolls keeps a few squares in view ahead of it.
func (g *Geometry) Step(by image.Point) {
	g.MoveTo(g.cell(g.place(g.cursor).Add(by)))
	at, ahead := g.place(g.cursor), g.window.Size().Div(4)
	g.slide(at.Sub(nearest(at, image.Rectangle{g.window.Min.Add(ahead), g.window.Max.Sub(ahead)})))
}

// MoveTo puts the cursor on a cell, or the nearest on the board, and scrolls just enough to show it.
func (g *Geometry) MoveTo(cell grid.Cell) {
	g.cursor = grid.Cell{Col: min(max(cell.Col, 0), g.plan.Cols-1), Row: min(max(cell.Row, 0), g.plan.Rows-1)}
	at := g.place(g.cursor)
	g.slide(at.Sub(nearest(at, g.window)))
}

// CentreOn puts the cursor on a cell, and that cell as near the middle of the window as it can be.
func (g *Geometry) CentreOn(cell grid.Cell) {
	g.MoveTo(cell)
	g.slide(g.place(g.cursor).Sub(g.window.Min.Add(g.window.Size().Div(2))))
}

// Shows reports whether a cell is in the window.
func (g *Geometry) Shows(cell grid.Cell) bool { return g.place(cell).In(g.window) }

// Scrolls reports whether some of the board is out of view.
func (g *Geometry) Scrolls() bool { return g.window.Size() != image.Pt(g.plan.Cols, g.plan.Rows) }

// slide moves the window, but not off the board.
func (g *Geometry) slide(by image.Point) {
	size := g.window.Size()
	corner := nearest(g.window.Min.Add(by), image.Rect(0, 0, g.plan.Cols-size.X+1, g.plan.Rows-size.Y+1))
	g.window = image.Rectangle{corner, corner.Add(size)}
}

func nearest(p image.Point, in image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, in.Min.X), in.Max.X-1), min(max(p.Y, in.Min.Y), in.Max.Y-1))
}
