package board

import (
	"image"

	"arcade/tui/internal/canvas"
)

// Bracket draws a pair of glyphs at the sides of a square, so that a highlight doesn't depend on colour.
// By custom the cursor has [ ], a selection < > and the last move ( ).
func Bracket(c *canvas.Canvas, square image.Rectangle, left, right rune, style canvas.Style) {
	y := square.Min.Y + (square.Dy()-1)/2
	c.Set(square.Min.X, y, left, style)
	c.Set(square.Max.X-1, y, right, style)
}

// Corners is the cursor on a square of several lines. It is not ASCII.
func Corners(c *canvas.Canvas, square image.Rectangle, style canvas.Style) {
	Bracket(c, canvas.Row(square, square.Min.Y), '┏', '┓', style)
	Bracket(c, canvas.Row(square, square.Max.Y-1), '┗', '┛', style)
}
