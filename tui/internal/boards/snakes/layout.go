package snakes

import (
	"image"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/board"
)

// The tray holds the die and the tokens that have yet to start. It goes to the left of the board, in one of these
// widths, or else on one line below it.
const (
	narrowTray = 5
	usualTray  = 8
	wideTray   = 15
)

// layout places the board and the tray in the picture.
type layout struct {
	geometry
	size   image.Point
	origin image.Point // of the board
	tray   image.Rectangle
}

// fit chooses the largest squares that leave room for a tray. If none fit, it shows only the corner with the goal.
func fit(scene board.Scene) layout {
	space := image.Pt(scene.Width, scene.Height)
	sizes := []image.Point{{11, 5}, {9, 4}, {7, 3}, {6, 3}, {5, 2}, {4, 2}, {4, 1}, {3, 1}}
	for _, square := range sizes {
		f := geometry{square}
		extent := f.extent()
		switch spare := space.Sub(extent); {
		case spare.X < 0 || spare.Y < 0:
		case scene.Preview:
			return layout{geometry: f, size: extent}
		case spare.X >= narrowTray:
			return beside(f, spare.X)
		case spare.Y >= 1:
			size := extent.Add(image.Pt(0, min(spare.Y, 2)))
			return layout{geometry: f, size: size, tray: image.Rect(0, size.Y-1, size.X, size.Y)}
		}
	}
	f := geometry{image.Pt(4, 2)}
	size := image.Pt(min(space.X, f.extent().X), min(space.Y, f.extent().Y))
	return layout{geometry: f, size: size}
}

func beside(f geometry, spare int) layout {
	width := narrowTray
	if spare >= wideTray && f.roomy() {
		width = wideTray
	} else if spare >= usualTray {
		width = usualTray
	}
	origin := image.Pt(width, 0)
	tray := image.Rect(0, 0, width-1, f.extent().Y)
	return layout{geometry: f, size: origin.Add(f.extent()), origin: origin, tray: tray}
}

func minWidth(height int) int {
	if height < 2*rules.Side {
		return 4 * rules.Side
	}
	return 4*rules.Side + usualTray
}

// geometry locates the board's squares, measured from its top left.
type geometry struct{ square image.Point }

// point is a position on the board. Its unit is one column across and half a line down, which are about the same
// length on a screen. Complex numbers give it vector arithmetic.
type point = complex128

func (f geometry) extent() image.Point { return f.square.Mul(rules.Side) }

// roomy reports whether the squares are large enough for fine detail.
func (f geometry) roomy() bool { return f.square.Y >= 3 }

// cramped reports whether the squares are one line high, so that the numbers cover half of the board.
func (f geometry) cramped() bool { return f.square.Y == 1 }

func (f geometry) squareOf(n int) image.Rectangle {
	at := rules.Place(n)
	corner := image.Pt(at.Col*f.square.X, at.Row*f.square.Y)
	return image.Rectangle{corner, corner.Add(f.square)}
}

// anchor is where jumps start and end on a cell: in the middle of a line, clear of the number.
func (f geometry) anchor(n int) point {
	corner := f.squareOf(n).Min
	if f.cramped() {
		return complex(float64(corner.X+f.square.X-1), float64(2*corner.Y+1))
	}
	return complex(float64(corner.X+(f.square.X+1)/2), float64(2*(corner.Y+f.square.Y/2)+1))
}

// characterAt is the column and line that hold a point.
func characterAt(p point) image.Point { return image.Pt(int(real(p)), int(imag(p)/2)) }
