package board

import (
	"image"
	"math"

	"arcade/tui/internal/canvas"
)

var (
	// lowDisc is for an area two lines high. It is a square with its corners cut, and sits low so that text can be
	// written on its second line.
	lowDisc = canvas.NewFigure(func(x, y float64) bool {
		x, y = math.Abs(x), math.Abs(y-1./3)
		return y < 1./3 || y < 1 && x < 2./3
	})
	fullDisc  = canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < 1 })
	largeDisc = canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < .93 })
)

// Disc returns the roundest figure that fits an area of 3×2, 5×3, 7×4 and so on without touching its neighbours.
func Disc(area image.Rectangle) *canvas.Figure {
	switch area.Dy() {
	case 2:
		return lowDisc
	case 3, 4:
		return fullDisc
	default:
		return largeDisc
	}
}

// Face returns the line of an area on which text appears in the middle of the area's Disc.
func Face(area image.Rectangle) image.Rectangle {
	area.Min.Y += area.Dy() / 2
	area.Max.Y = area.Min.Y + 1
	return area
}

// Bracket draws a pair of glyphs at the sides of a square, so that a highlight doesn't depend on colour.
// By custom the cursor has [ ], a selection < >, a premove { } and the last move ( ).
func Bracket(c *canvas.Canvas, square image.Rectangle, left, right rune, style canvas.Style) {
	y := square.Min.Y + (square.Dy()-1)/2
	c.Set(square.Min.X, y, left, style)
	c.Set(square.Max.X-1, y, right, style)
}

// Corners draws the cursor on a square of several lines. Its characters are not ASCII, so ASCII themes use Bracket.
func Corners(c *canvas.Canvas, square image.Rectangle, style canvas.Style) {
	Bracket(c, canvas.Row(square, square.Min.Y), '┏', '┓', style)
	Bracket(c, canvas.Row(square, square.Max.Y-1), '┗', '┛', style)
}
