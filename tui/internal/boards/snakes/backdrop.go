package snakes

import (
	"image"
	"reflect"
	"strconv"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// backdrop is the painted board without its tokens. It is slow to paint, so it is kept until the jumps or its
// parameters change.
type backdrop struct {
	backdropParams
	*palette
	jumps []rules.Jump
	tiles []tile
}

// backdropParams is everything that a backdrop depends on, apart from the jumps.
type backdropParams struct {
	geometry
	theme *theme.Theme
	focus int // if the squares are cramped
}

const (
	// noFocus is the focus of a board on which nobody is about to roll.
	noFocus = -1
	// numberWidth is the most digits on any square but the goal.
	numberWidth = 2
)

// tile is one character of the backdrop.
type tile struct {
	glyph rune
	style canvas.Style
	under colourIndex // the background for any text that is later written over it
}

func newBackdrop(jumps []rules.Jump, s backdropParams) *backdrop {
	b := &backdrop{
		backdropParams: s,
		palette:        palettes(s.theme),
		jumps:          jumps,
		tiles:          make([]tile, s.extent().X*s.extent().Y),
	}
	b.drawJumps()
	b.label()
	return b
}

func (b *backdrop) shows(jumps []rules.Jump, s backdropParams) bool {
	return b != nil && b.backdropParams == s && reflect.DeepEqual(b.jumps, jumps)
}

func (b *backdrop) draw(c *canvas.Canvas, origin image.Point) {
	width := b.extent().X
	for i, t := range b.tiles {
		at := image.Pt(i%width, i/width)
		if t.style.BG == 0 {
			t.style.BG = b.backgroundAt(at)
		}
		c.Set(origin.X+at.X, origin.Y+at.Y, t.glyph, t.style)
	}
}

func (b *backdrop) backgroundAt(at image.Point) theme.Colour {
	col, row := at.X/b.square.X, at.Y/b.square.Y
	if col == 0 && row == 0 {
		return b.goal
	}
	return b.squares[row][(col+row)%2]
}

// tile returns the character at a point, to be painted on. For a point off the board it returns a throwaway.
func (b *backdrop) tile(at image.Point) *tile {
	if !at.In(image.Rectangle{Max: b.extent()}) {
		return &tile{}
	}
	return &b.tiles[at.Y*b.extent().X+at.X]
}

func (b *backdrop) label() {
	for n := 1; n < rules.Goal; n++ {
		at, number := b.squareOf(n).Min, strconv.Itoa(n)
		if b.cramped() {
			at.X += numberWidth - len(number)
		}
		b.write(at, number, canvas.Style{FG: b.number})
	}
	trophy := canvas.Style{FG: b.black, Attr: canvas.Bold}
	b.write(image.Point{}, strconv.Itoa(rules.Goal), trophy)
	if !b.cramped() {
		b.write(characterAt(b.anchor(rules.Goal)).Sub(image.Pt(1, 0)), b.theme.Glyph("★", "*"), trophy)
	}
}

// write puts text on the picture. Over a snake or a ladder it uses that colour as its background, so that the text
// doesn't cut the shape in two.
func (b *backdrop) write(at image.Point, text string, style canvas.Style) {
	for _, glyph := range text {
		t := b.tile(at)
		t.glyph, t.style = glyph, style
		if t.under != transparent {
			t.style.FG, t.style.BG = b.black, b.colours[t.under]
			if t.under == ladderBackground {
				t.style.FG = b.rail
			}
			if b.theme.Mono && b.usesBlocks() {
				t.style.Attr |= canvas.Reverse
			}
		}
		at.X++
	}
}
