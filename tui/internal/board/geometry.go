package board

import (
	"image"
	"iter"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game/grid"
)

// Geometry places a board's squares in a space, finds what was clicked, and keeps the cursor.
// If the board is too large, it shows a window that follows the cursor. Call Fit before anything else.
type Geometry struct {
	plan   Plan
	square image.Point
	size   image.Point     // of the picture
	origin image.Point     // where the first visible square is drawn
	window image.Rectangle // the visible squares, in the coordinates that toView returns
	cursor grid.Cell
}

// Fit lays a plan out with the largest squares that the space allows. The cursor stays where it is, in view.
func (g *Geometry) Fit(p Plan, width, height int) {
	space := image.Pt(width, height)
	g.plan, g.square = p, p.largestSquare(space)
	before, after := p.padding()
	// Squares whose size is minus the gap cancel the gaps out, so this span measures only the gutters between blocks.
	gutters := p.span(image.Point{}.Sub(p.Gap), p.whole()).Add(p.Gap)
	room, pitch := space.Sub(before).Sub(after).Sub(gutters).Add(p.Gap), g.square.Add(p.Gap)

	// A scroll bar takes room from the other axis, which may then need one too.
	var bars, count image.Point
	for range 3 {
		count.X = min(max((room.X-bars.X)/pitch.X, 1), p.Cols)
		count.Y = min(max((room.Y-bars.Y)/pitch.Y, 1), p.Rows)
		if count.X < p.Cols && !p.Preview {
			bars.Y = 1
		}
		if count.Y < p.Rows && !p.Preview {
			bars.X = 1
		}
	}
	extent := space.Sub(room).Add(image.Pt(count.X*pitch.X, count.Y*pitch.Y)).Add(bars)
	g.origin, g.size = before, image.Pt(min(extent.X, width), min(extent.Y, height))
	resized := count != g.window.Size()
	g.window.Max = g.window.Min.Add(count)
	if resized || !g.Shows(g.cursor) {
		g.CentreOn(g.cursor)
	}
	g.scroll(image.Point{})
}

// Size is the size of the whole picture, with its labels, scroll bars and margins.
func (g *Geometry) Size() image.Point { return g.size }

// SquareSize is the size that Fit chose.
func (g *Geometry) SquareSize() image.Point { return g.square }

// Area is where the visible squares are, without the frame.
func (g *Geometry) Area() image.Rectangle {
	return image.Rectangle{g.origin, g.origin.Add(g.plan.span(g.square, g.window))}
}

// Square returns the rectangle in which a cell is drawn. It is meaningful only for a cell that is in the window.
func (g *Geometry) Square(cell grid.Cell) image.Rectangle {
	corner := g.origin.Add(g.plan.offset(g.square, g.toView(cell))).Sub(g.plan.offset(g.square, g.window.Min))
	return image.Rectangle{corner, corner.Add(g.square)}
}

// Visible yields each cell in the window with its square.
func (g *Geometry) Visible() iter.Seq2[grid.Cell, image.Rectangle] {
	return func(yield func(grid.Cell, image.Rectangle) bool) {
		for y := g.window.Min.Y; y < g.window.Max.Y; y++ {
			for x := g.window.Min.X; x < g.window.Max.X; x++ {
				cell := g.fromView(image.Pt(x, y))
				if !yield(cell, g.Square(cell)) {
					return
				}
			}
		}
	}
}

// At finds the cell whose square is at a point of the picture.
func (g *Geometry) At(x, y int) (grid.Cell, bool) {
	for cell, square := range g.Visible() {
		if image.Pt(x, y).In(square) {
			return cell, true
		}
	}
	return grid.Cell{}, false
}

// toView converts a cell to its position as the viewer sees it, counted in squares from the top left. The two differ
// when the board is flipped.
func (g *Geometry) toView(cell grid.Cell) image.Point {
	if g.plan.Flipped {
		return image.Pt(g.plan.Cols-1-cell.Col, g.plan.Rows-1-cell.Row)
	}
	return image.Pt(cell.Col, cell.Row)
}

// fromView is the inverse of toView. Flipping twice changes nothing, so it can use the same conversion.
func (g *Geometry) fromView(position image.Point) grid.Cell {
	at := g.toView(grid.Cell{Col: position.X, Row: position.Y})
	return grid.Cell{Col: at.X, Row: at.Y}
}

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

// Step moves the cursor by a number of squares, in the directions that the viewer sees, and stops at the edge. A
// board that scrolls keeps a few squares in view ahead of the cursor.
func (g *Geometry) Step(by image.Point) {
	g.MoveTo(g.fromView(g.toView(g.cursor).Add(by)))
	at, ahead := g.toView(g.cursor), g.window.Size().Div(4)
	inner := image.Rectangle{g.window.Min.Add(ahead), g.window.Max.Sub(ahead)}
	g.scroll(at.Sub(clamp(at, inner)))
}

// MoveTo puts the cursor on a cell, or the nearest on the board, and scrolls just enough to show it.
func (g *Geometry) MoveTo(cell grid.Cell) {
	g.cursor = grid.Cell{Col: min(max(cell.Col, 0), g.plan.Cols-1), Row: min(max(cell.Row, 0), g.plan.Rows-1)}
	at := g.toView(g.cursor)
	g.scroll(at.Sub(clamp(at, g.window)))
}

// CentreOn puts the cursor on a cell, and that cell as near the middle of the window as it can be.
func (g *Geometry) CentreOn(cell grid.Cell) {
	g.MoveTo(cell)
	g.scroll(g.toView(g.cursor).Sub(g.window.Min.Add(g.window.Size().Div(2))))
}

// Shows reports whether a cell is in the window.
func (g *Geometry) Shows(cell grid.Cell) bool { return g.toView(cell).In(g.window) }

// Scrolls reports whether some of the board is out of view.
func (g *Geometry) Scrolls() bool { return g.window.Size() != image.Pt(g.plan.Cols, g.plan.Rows) }

// scroll moves the window by a number of squares, and stops at the edge of the board.
func (g *Geometry) scroll(by image.Point) {
	size := g.window.Size()
	corner := clamp(g.window.Min.Add(by), image.Rect(0, 0, g.plan.Cols-size.X+1, g.plan.Rows-size.Y+1))
	g.window = image.Rectangle{corner, corner.Add(size)}
}

// clamp returns the point inside a rectangle that is nearest to p.
func clamp(p image.Point, in image.Rectangle) image.Point {
	return image.Pt(min(max(p.X, in.Min.X), in.Max.X-1), min(max(p.Y, in.Min.Y), in.Max.Y-1))
}
