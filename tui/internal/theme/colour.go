package theme

import (
	"math"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/render"
)

// Paint is a colour before it has been reduced to a terminal's depth. It names its own fallback for terminals of
// 16 colours, because the nearest of those is seldom the right one.
type Paint struct {
	rgb   uint32
	basic ansi.BasicColor
}

// RGB declares a colour as 0xRRGGBB, with its fallback for a terminal of 16 colours.
func RGB(rgb uint32, basic ansi.BasicColor) Paint { return Paint{rgb, basic} }

// Colour is a Paint at a theme's depth. The zero Colour is the terminal's own foreground or background.
type Colour = render.Colour

// RGB returns a colour that doesn't depend on the theme's name, reduced to the theme's depth.
func (t *Theme) RGB(rgb uint32, basic ansi.BasicColor) Colour { return t.resolve(RGB(rgb, basic)) }

func (t *Theme) resolve(p Paint) Colour {
	switch t.Depth {
	case TrueColour:
		return render.RGB(p.rgb)
	case Colours256:
		return render.Indexed(nearestIndexed(p.rgb))
	case Colours16:
		return render.Basic(uint8(p.basic))
	default:
		return 0
	}
}

// nearestIndexed finds the nearest of the 240 colours that are the same on every terminal.
// ansi.Convert256 won't do: it turns slate into navy and dark red into grey.
func nearestIndexed(rgb uint32) uint8 {
	best, least := 0, math.MaxInt
	for i := 16; i < 256; i++ {
		r, g, b, _ := ansi.IndexedColor(i).RGBA()
		dr, dg, db := int(r>>8)-int(rgb>>16), int(g>>8)-int(rgb>>8&0xff), int(b>>8)-int(rgb&0xff)
		if distance := 3*dr*dr + 4*dg*dg + 2*db*db; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}

// Pick chooses one of three paints by the theme's name, and reduces it to the theme's depth.
func (t *Theme) Pick(dark, light, colourBlind Paint) Colour {
	switch t.Name {
	case Light:
		return t.resolve(light)
	case ColourBlind:
		return t.resolve(colourBlind)
	default:
		return t.resolve(dark)
	}
}
