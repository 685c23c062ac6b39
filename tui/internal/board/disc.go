package board

import (
	"image"
	"math"

	"arcade/tui/internal/canvas"
)

var (
	// The disc of two lines is a square with its corners cut. It sits low, so that its second line can be written on.
	lowDisc = canvas.NewFigure(func(x, y float64) bool {
		x, y = math.Abs(x), math.Abs(y-1./3)
		return y < 1./3 || y < 1 && x < 2./3
	})
	fullDisc  = canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < 1 })
	roomyDisc = canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < .93 })
)

// Disc is the roundest figure for an area of 3×2, 5×3, 7×4 and so on, where it doesn't touch its neighbours.
func Disc(area image.Rectangle) *canvas.Figure {
	switch area.Dy() {
	case 2:
		return lowDisc
	case 3, 4:
		return fullDisc
	default:
		return roomyDisc
	}
}

// Face is the line of an area on which text is in the middle of its Disc.
func Face(area image.Rectangle) image.Rectangle {
	area.Min.Y += area.Dy() / 2
	area.Max.Y = area.Min.Y + 1
	return area
}
