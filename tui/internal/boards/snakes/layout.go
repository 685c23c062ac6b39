package snakes

import (
	"image"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/board"
)

// The tray holds the die and the tokens that have yet to start. It stands beside cell 1, or lies under it.
const (
	narrowTray = 5
	usualTray  = 8
	wideTray   = 15
)

// layout places the board and the tray in the picture.
type layout struct {
	field
	size   image.Point
	origin image.Point // of the board
	tray   image.Rectangle
}

// fit takes the largest squares that leave room for a tray. With too little room it shows the goal's corner.
func fit(scene board.Scene) layout {
	space := image.Pt(scene.Width, scene.Height)
	sizes := []image.Point{{11, 5}, {9, 4}, {7, 3}, {6, 3}, {5, 2}, {4, 2}, {4, 1}, {3, 1}}
	for _, square := range sizes {
		f := field{square}
		extent := f.extent()
		switch spare := space.Sub(extent); {
		case spare.X < 0 || spare.Y < 0:
		case scene.Preview:
			return layout{field: f, size: extent}
		case spare.X >= narrowTray:
			return beside(f, spare.X)
		case spare.Y >= 1:
			size := extent.Add(image.Pt(0, min(spare.Y, 2)))
			return layout{field: f, size: size, tray: image.Rect(0, size.Y-1, size.X, size.Y)}
		}
	}
	f := field{image.Pt(4, 2)}
	size := image.Pt(min(space.X, f.extent().X), min(space.Y, f.extent().Y))
	return layout{field: f, size: size}
}

func beside(f field, spare int) layout {
	width := narrowTray
	if spare >= wideTray && f.roomy() {
		width = wideTray
	} else if spare >= usualTray {
		width = usualTray
	}
	origin := image.Pt(width, 0)
	return layout{field: f, size: origin.Add(f.extent()), origin: origin, tray: image.Rect(0, 0, width-1, f.extent().Y)}
}

func minWidth(height int) int {
	if height < 2*rules.Side {
		return 4 * rules.Side
	}
	return 4*rules.Side + usualTray
}

// field is the board's own geometry, from its top left.
type field struct{ square image.Point }

// point is a place on the field. Its unit is a column across and half a line down, which are about equal.
type point = complex128

func (f field) extent() image.Point { return f.square.Mul(rules.Side) }

// roomy reports whether the squares are large enough for fine detail.
func (f field) roomy() bool { return f.square.Y >= 3 }

// cramped reports whether the numbers take half of the board.
func (f field) cramped() bool { return f.square.Y == 1 }

func (f field) squareOf(n int) image.Rectangle {
	at := rules.Place(n)
	corner := image.Pt(at.Col*f.square.X, at.Row*f.square.Y)
	return image.Rectangle{corner, corner.Add(f.square)}
}

// anchor is where jumps start and end on a cell: in the middle of a line, clear of the number.
func (f field) anchor(n int) point {
	corner := f.squareOf(n).Min
	if f.cramped() {
		return complex(float64(corner.X+f.square.X-1), float64(2*corner.Y+1))
	}
	return complex(float64(corner.X+(f.square.X+1)/2), float64(2*(corner.Y+f.square.Y/2)+1))
}

// characterAt is the column and line that hold a point.
func characterAt(p point) image.Point { return image.Pt(int(real(p)), int(imag(p)/2)) }
