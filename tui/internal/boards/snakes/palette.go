package snakes

import (
	"github.com/charmbracelet/x/ansi"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// ink is a colour's part in the picture.
type ink uint8

const (
	ground ink = iota // the square shows through
	wood
	plank
	portal
	firstSkin // each breed of snake has a skin, and the ink after it for its bands

	breeds = 4
	inks   = firstSkin + 2*breeds
)

type palette struct {
	inks               [inks]theme.Colour
	squares            [rules.Side][2]theme.Colour // by row from the top, then chequered
	number, rail       theme.Colour
	standout           canvas.Style // for the die and the number above a token
	goal, white, black theme.Colour
}

var paletteOf = theme.Cached(func(t *theme.Theme) *palette {
	rgb := theme.RGB
	p := &palette{
		number: t.Pick(rgb(0x8e96ba, ansi.White), rgb(0x5d5a6e, ansi.Black), rgb(0x9ea5bd, ansi.White)),
		rail:   t.Pick(rgb(0xf0bd75, ansi.Black), rgb(0x7a4a1c, ansi.Black), rgb(0xf0d070, ansi.Black)),
		goal:   t.RGB(0xffcf4a, ansi.BrightYellow),
		white:  t.RGB(0xfaf7f0, ansi.BrightWhite),
		black:  t.RGB(0x14141c, ansi.Black),
	}
	p.standout = canvas.Style{FG: p.black, BG: p.white, Attr: canvas.Bold}
	if t.Mono {
		p.standout.Attr |= canvas.Reverse
	} else if t.Name == theme.Light {
		p.standout.FG, p.standout.BG = p.white, t.RGB(0x2e2a45, ansi.Black)
	}
	p.inks = [inks]theme.Colour{
		wood:   t.Pick(rgb(0xe3ac62, ansi.BrightYellow), rgb(0xbd8340, ansi.Yellow), rgb(0xf0d070, ansi.BrightYellow)),
		portal: t.Pick(rgb(0x6ff0ff, ansi.BrightCyan), rgb(0x38c6e0, ansi.Cyan), rgb(0xe8ecf5, ansi.BrightWhite)),
		plank:  t.Pick(rgb(0x5a3f2a, ansi.Yellow), rgb(0xf0cd96, ansi.BrightYellow), rgb(0x54462c, ansi.Yellow)),
	}
	if t.Depth == theme.Colours256 && t.Name != theme.Light {
		// There is no dark brown, so both are lighter.
		p.inks[plank], p.rail = t.RGB(0x875f00, 0), t.RGB(0xffffaf, 0)
		p.number = t.RGB(0xa8a8a8, 0)
	}
	for breed, paints := range [breeds]struct {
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
		p.inks[skinOf(breed)] = t.RGB(skin, paints.basic)
		p.inks[skinOf(breed)+1] = t.RGB(blend(skin, 0xffffff, 0.3), paints.basic)
	}
	for row := range p.squares {
		p.squares[row] = squareColours(t, float64(row)/(rules.Side-1))
	}
	return p
})

func skinOf(breed int) ink { return firstSkin + 2*ink(breed%breeds) }

// squareColours shades the board from top to bottom, where there are colours enough for that.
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

// blend goes a share of the way from one 0xRRGGBB to another.
func blend(from, to uint32, share float64) (mixed uint32) {
	for shift := 0; shift < 24; shift += 8 {
		a, b := float64(from>>shift&0xff), float64(to>>shift&0xff)
		mixed |= uint32(a+(b-a)*share) << shift
	}
	return mixed
}
