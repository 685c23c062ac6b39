package snakes

import (
	"image"
	"reflect"
	"strconv"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// backdrop is the painted board without its tokens. It is kept until the jumps or the setting change.
type backdrop struct {
	setting
	*palette
	jumps []rules.Jump
	tiles []tile
}

// setting is all but the jumps that a backdrop depends on.
type setting struct {
	field
	theme *theme.Theme
	focus int // the cell that the next roll starts from, if the field is cramped
}

// tile is one character of the backdrop.
type tile struct {
	glyph rune
	style canvas.Style
	under ink // what text that replaces it stands on
}

func newBackdrop(jumps []rules.Jump, s setting) *backdrop {
	b := &backdrop{setting: s, palette: paletteOf(s.theme), jumps: jumps, tiles: make([]tile, s.extent().X*s.extent().Y)}
	b.drawJumps()
	b.label()
	return b
}

func (b *backdrop) shows(jumps []rules.Jump, s setting) bool {
	return b != nil && b.setting == s && reflect.DeepEqual(b.jumps, jumps)
}

func (b *backdrop) draw(c *canvas.Canvas, origin image.Point) {
	width := b.extent().X
	for i, t := range b.tiles {
		at := image.Pt(i%width, i/width)
		if t.style.BG == 0 {
			t.style.BG = b.groundAt(at)
		}
		c.Set(origin.X+at.X, origin.Y+at.Y, t.glyph, t.style)
	}
}

func (b *backdrop) groundAt(at image.Point) theme.Colour {
	col, row := at.X/b.square.X, at.Y/b.square.Y
	if col == 0 && row == 0 {
		return b.goal
	}
	return b.squares[row][(col+row)%2]
}

// tile returns a character to paint on. One that is off the board is thrown away.
func (b *backdrop) tile(at image.Point) *tile {
	if !at.In(image.Rectangle{Max: b.extent()}) {
		return &tile{}
	}
	return &b.tiles[at.Y*b.extent().X+at.X]
}

func (b *backdrop) label() {
	for n := 1; n < rules.Goal; n++ {
		b.write(b.squareOf(n).Min, strconv.Itoa(n), canvas.Style{FG: b.number})
	}
	trophy := canvas.Style{FG: b.black, Attr: canvas.Bold}
	b.write(image.Point{}, strconv.Itoa(rules.Goal), trophy)
	if !b.cramped() {
		b.write(characterAt(b.anchor(rules.Goal)).Sub(image.Pt(1, 0)), b.theme.Glyph("★", "*"), trophy)
	}
}

// write puts text on the picture. Over a snake it takes the snake's colour as its ground, so as not to cut it.
func (b *backdrop) write(at image.Point, text string, style canvas.Style) {
	for _, glyph := range text {
		t := b.tile(at)
		t.glyph, t.style = glyph, style
		if t.under != ground {
			t.style.FG, t.style.BG = b.black, b.inks[t.under]
			if t.under == plank {
				t.style.FG = b.rail
			}
			if b.theme.Mono && b.inBlocks() {
				t.style.Attr |= canvas.Reverse
			}
		}
		at.X++
	}
}
