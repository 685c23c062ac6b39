package snakes

import (
	"github.com/charmbracelet/x/ansi"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// colourIndex names one of the colours that jumps are painted in. The palette maps it to a theme's colour.
type colourIndex uint8

const (
	transparent colourIndex = iota // nothing is painted, so the square shows through
	ladderWood
	ladderBackground
	teleport
	// Each kind of snake takes two indexes from firstSkin on: one for its skin, and the next for its bands.
	firstSkin

	snakeKinds  = 4
	colourCount = firstSkin + 2*snakeKinds
)

type palette struct {
	colours            [colourCount]theme.Colour
	squares            [rules.Side][2]theme.Colour // by row from the top, then chequered
	number, rail       theme.Colour
	highlight          canvas.Style // for the die and the number above a token
	goal, white, black theme.Colour
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	rgb := theme.RGB
	p := &palette{
		number: t.Pick(rgb(0x8e96ba, ansi.White), rgb(0x5d5a6e, ansi.Black), rgb(0x9ea5bd, ansi.White)),
		rail:   t.Pick(rgb(0xf0bd75, ansi.Black), rgb(0x7a4a1c, ansi.Black), rgb(0xf0d070, ansi.Black)),
		goal:   t.RGB(0xffcf4a, ansi.BrightYellow),
		white:  t.RGB(0xfaf7f0, ansi.BrightWhite),
		black:  t.RGB(0x14141c, ansi.Black),
	}
	p.highlight = canvas.Style{FG: p.black, BG: p.white, Attr: canvas.Bold}
	if t.Mono {
		p.highlight.Attr |= canvas.Reverse
	} else if t.Name == theme.Light {
		p.highlight.FG, p.highlight.BG = p.white, t.RGB(0x2e2a45, ansi.Black)
	}
	p.colours = [colourCount]theme.Colour{
		ladderWood: t.Pick(rgb(0xe3ac62, ansi.BrightYellow), rgb(0xbd8340, ansi.Yellow),
			rgb(0xf0d070, ansi.BrightYellow)),
		teleport:         t.Pick(rgb(0x6ff0ff, ansi.BrightCyan), rgb(0x38c6e0, ansi.Cyan), rgb(0xe8ecf5, ansi.BrightWhite)),
		ladderBackground: t.Pick(rgb(0x5a3f2a, ansi.Yellow), rgb(0xf0cd96, ansi.BrightYellow), rgb(0x54462c, ansi.Yellow)),
	}
	if t.Depth == theme.Colours256 && t.Name != theme.Light {
		// The 256 colours have no dark brown, so the ladder and its rails are both lighter.
		p.colours[ladderBackground], p.rail = t.RGB(0x875f00, 0), t.RGB(0xffffaf, 0)
		p.number = t.RGB(0xa8a8a8, 0)
	}
	for kind, paints := range [snakeKinds]struct {
		usual, safe uint32
		basic       ansi.BasicColor
	}{
		{0x3fb765, 0x12ad84, ansi.Green}, {0xe0629c, 0xcc79a7, ansi.Magenta},
		{0x22b3ab, 0x3c94d6, ansi.Cyan}, {0x9b7bf0, 0x8f8ce8, ansi.Green},
	} {
		skin := paints.usual
		if t.Name == theme.ColourBlind {
			skin = paints.safe
		}
		p.colours[skinOf(kind)] = t.RGB(skin, paints.basic)
		p.colours[skinOf(kind)+1] = t.RGB(blend(skin, 0xffffff, 0.3), paints.basic)
	}
	for row := range p.squares {
		p.squares[row] = squareColours(t, float64(row)/(rules.Side-1))
	}
	return p
})

func skinOf(kind int) colourIndex { return firstSkin + 2*colourIndex(kind%snakeKinds) }

// squareColours returns the two colours of a row. In true colour they shade from the top of the board (0) to the
// bottom (1).
func squareColours(t *theme.Theme, down float64) [2]theme.Colour {
	smooth := t.Depth == theme.TrueColour
	switch {
	case t.Name == theme.Light && smooth:
		base := blend(0xf3dfe6, 0xdcebdc, down)
		return [2]theme.Colour{t.RGB(base, 0), t.RGB(blend(base, 0xfffdf5, 0.7), 0)}
	case t.Name == theme.Light:
		return [2]theme.Colour{t.RGB(0xe4e4e4, ansi.White), t.RGB(0xffffff, ansi.BrightWhite)}
	case smooth:
		base := blend(0x2b1f47, 0x122c40, down)
		return [2]theme.Colour{t.RGB(base, 0), t.RGB(blend(base, 0xb0b8ff, 0.09), 0)}
	default:
		return [2]theme.Colour{t.RGB(0x262626, ansi.Black), t.RGB(0x3a3a3a, ansi.Black)}
	}
}

// blend mixes two 0xRRGGBB colours. A fraction of 0 gives the first, and 1 gives the second.
func blend(from, to uint32, fraction float64) (mixed uint32) {
	for shift := 0; shift < 24; shift += 8 {
		a, b := float64(from>>shift&0xff), float64(to>>shift&0xff)
		mixed |= uint32(a+(b-a)*fraction) << shift
	}
	return mixed
}
