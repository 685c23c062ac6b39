package canvas

import (
	"image"
	"math"
	"math/cmplx"

	"arcade/tui/internal/theme"
)

// Sprite is pixel art. A pixel is one cell wide and half a line high, which makes it about square.
// Sprites never change: make each once, in a package variable.
// They are drawn with half blocks, so they don't suit the ASCII theme.
type Sprite struct {
	size   image.Point
	pixels []pixel
}

type pixel struct{ x, y, colour int }

// NewSprite reads rows of pixels: '#' is the first colour, '2' to '9' are further colours, and the rest is transparent.
func NewSprite(rows ...string) Sprite {
	s := Sprite{size: image.Pt(0, len(rows))}
	for y, row := range rows {
		s.size.X = max(s.size.X, len(row))
		for x, mark := range []byte(row) {
			switch {
			case mark == '#':
				s.pixels = append(s.pixels, pixel{x, y, 0})
			case mark >= '2' && mark <= '9':
				s.pixels = append(s.pixels, pixel{x, y, int(mark - '1')})
			}
		}
	}
	return s
}

// Size is the sprite's width and height in pixels.
func (s Sprite) Size() image.Point { return s.size }

// Stamp draws a sprite in the middle of an area of cells. Pixels whose colour is not given are left out.
func (c *Canvas) Stamp(area image.Rectangle, s Sprite, colours ...theme.Colour) {
	c.StampAt(area.Min.X+(area.Dx()-s.size.X)/2, area.Min.Y*2+(area.Dy()*2-s.size.Y+1)/2, s, colours...)
}

// StampAt draws a sprite with its top left at a pixel.
func (c *Canvas) StampAt(x, y int, s Sprite, colours ...theme.Colour) {
	for _, p := range s.pixels {
		if p.colour < len(colours) {
			c.Pixel(x+p.x, y+p.y, colours[p.colour])
		}
	}
}

// Arrow paints an arrow of pixels from the middle of one square to another, in proportion to their size.
func (c *Canvas) Arrow(from, to image.Rectangle, colour theme.Colour) {
	// A point is a complex number of pixels, so that dividing by the direction turns the arrow to point right.
	middle := func(r image.Rectangle) complex128 {
		return complex(float64(r.Min.X+r.Max.X)/2, float64(r.Min.Y+r.Max.Y))
	}
	size, line := float64(to.Dx()), middle(to)-middle(from)
	distance := cmplx.Abs(line)
	length, head, shaft := distance+size*.25, size*.65, max(size*.11, 1)
	area := from.Union(to)
	for y := 2 * area.Min.Y; y < 2*area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := (complex(float64(x)+.5, float64(y)+.5) - middle(from)) / line * complex(distance, 0)
			toTip, across := length-real(at), math.Abs(imag(at))
			if real(at) >= 0 && (toTip > head && across <= shaft || toTip <= head && across <= toTip*.7) {
				c.Pixel(x, y, colour)
			}
		}
	}
}

// Pixel paints half of the cell at x, y/2, and leaves its other half as it looks. The zero Colour is
// the terminal's foreground. A cell that ends up all one colour takes that as its background, so that text
// can be written on it.
func (c *Canvas) Pixel(x, y int, colour theme.Colour) {
	if y < 0 || !c.inBounds(x, y/2) {
		return
	}
	half, other := '▀', '▄'
	if y%2 == 1 {
		half, other = other, half
	}
	at := c.cellForWrite(x, y/2)
	rest, restFilled := at.style.BG, at.glyph == other || at.glyph == '█'
	if restFilled {
		rest = at.style.FG
	}
	reversed := at.style.Attr & Reverse
	switch {
	case colour == rest && colour != 0:
		*at = cell{blank, Style{BG: colour}}
	case colour == rest && restFilled:
		*at = cell{'█', Style{BG: at.style.BG, Attr: reversed}}
	default:
		*at = cell{half, Style{FG: colour, BG: rest, Attr: reversed}}
	}
}
