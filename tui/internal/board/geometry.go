package board

import (
	"image"
	"iter"

	"arcade/internal/game/grid"
)

// Geometry places a board's squares in a space, finds what was clicked, and keeps the cursor.
// If the board is too large, it shows a window that follows the cursor. Call Fit before anything else.
type Geometry struct {
	plan   Plan
	square image.Point
	size   image.Point     // of the picture
	origin image.Point     // where the first visible square is drawn
	window image.Rectangle // the visible squares, as placed: see place
	cursor grid.Cell
}

// Fit lays a plan out with the largest squares that the space allows. The cursor stays where it is, in view.
func (g *Geometry) Fit(p Plan, width, height int) {
	space := image.Pt(width, height)
	g.plan, g.square = p, p.largest(space)
	before, after := p.surround()
	gutters := p.span(image.Point{}.Sub(p.Gap), p.whole()).Add(p.Gap) // what is left when squares and gaps cancel out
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
	g.slide(image.Point{})
}

// Size is the size of the whole picture, with its labels, scroll bars and margins.
func (g *Geometry) Size() image.Point { return g.size }

// SquareSize is the size that Fit chose.
func (g *Geometry) SquareSize() image.Point { return g.square }

// Area is where the visible squares are, without the frame.
func (g *Geometry) Area() image.Rectangle {
	return image.Rectangle{g.origin, g.origin.Add(g.plan.span(g.square, g.window))}
}

// Square is where a cell is drawn, if it Shows.
func (g *Geometry) Square(cell grid.Cell) image.Rectangle {
	corner := g.origin.Add(g.plan.offset(g.square, g.place(cell))).Sub(g.plan.offset(g.square, g.window.Min))
	return image.Rectangle{corner, corner.Add(g.square)}
}

// Visible yields each cell in the window with its square.
func (g *Geometry) Visible() iter.Seq2[grid.Cell, image.Rectangle] {
	return func(yield func(grid.Cell, image.Rectangle) bool) {
		for y := g.window.Min.Y; y < g.window.Max.Y; y++ {
			for x := g.window.Min.X; x < g.window.Max.X; x++ {
				if cell := g.cell(image.Pt(x, y)); !yield(cell, g.Square(cell)) {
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

// place counts a cell's squares from the top left of the board as the viewer sees it.
func (g *Geometry) place(cell grid.Cell) image.Point {
	if g.plan.Flipped {
		return image.Pt(g.plan.Cols-1-cell.Col, g.plan.Rows-1-cell.Row)
	}
	return image.Pt(cell.Col, cell.Row)
}

// cell undoes place, which is its own inverse.
func (g *Geometry) cell(place image.Point) grid.Cell {
	at := g.place(grid.Cell{Col: place.X, Row: place.Y})
	return grid.Cell{Col: at.X, Row: at.Y}
}
