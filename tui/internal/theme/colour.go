package theme

import (
	"math"

	"github.com/charmbracelet/x/ansi"
)

// Paint declares a colour. The nearest of 16 colours is seldom the right one, so that one is chosen too.
type Paint struct {
	rgb   uint32
	basic ansi.BasicColor
}

// RGB declares a colour as 0xRRGGBB, with its stand-in on a terminal of 16 colours.
func RGB(rgb uint32, basic ansi.BasicColor) Paint { return Paint{rgb, basic} }

// Colour is a Paint at a theme's depth. The zero Colour is the terminal's own foreground or background.
type Colour uint32

// A Colour's top byte says how to read the rest.
const (
	basic Colour = (iota + 1) << 24
	indexed
	direct
	valueBits Colour = 1<<24 - 1
)

// RGB is a colour that is the same in every look, reduced to the theme's depth.
func (t *Theme) RGB(rgb uint32, basic ansi.BasicColor) Colour { return t.resolve(RGB(rgb, basic)) }

func (t *Theme) resolve(p Paint) Colour {
	switch t.Depth {
	case TrueColour:
		return direct | Colour(p.rgb)
	case Colours256:
		return indexed | nearestIndexed(p.rgb)
	case Colours16:
		return basic | Colour(p.basic)
	default:
		return 0
	}
}

// nearestIndexed finds the nearest of the 240 colours that are the same on every terminal.
// ansi.Convert256 won't do: it turns slate into navy and dark red into grey.
func nearestIndexed(rgb uint32) Colour {
	best, least := 0, math.MaxInt
	for i := 16; i < 256; i++ {
		r, g, b, _ := ansi.IndexedColor(i).RGBA()
		dr, dg, db := int(r>>8)-int(rgb>>16), int(g>>8)-int(rgb>>8&0xff), int(b>>8)-int(rgb&0xff)
		if distance := 3*dr*dr + 4*dg*dg + 2*db*db; distance < least {
			best, least = i, distance
		}
	}
	return Colour(best)
}

// Pick resolves the paint that is meant for this theme's look.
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

// Layer is the part of a cell that a colour is for. Its value is the first SGR code of that part.
type Layer int

// The layers.
const (
	Foreground Layer = 30
	Background Layer = 40
)

// AppendSGR appends the SGR parameters that select the colour, each followed by a semicolon.
// It allocates nothing, as it runs for every change of colour in every frame.
func (c Colour) AppendSGR(b []byte, layer Layer) []byte {
	code, value := int(layer), int(c&valueBits)
	switch c &^ valueBits {
	case basic:
		return appendParameters(b, code+value%8+value/8*60)
	case indexed:
		return appendParameters(b, code+8, 5, value)
	case direct:
		return appendParameters(b, code+8, 2, value>>16, value>>8&0xff, value&0xff)
	default:
		return appendParameters(b, code+9)
	}
}

// appendParameters takes numbers under 1,000.
func appendParameters(b []byte, parameters ...int) []byte {
	for _, p := range parameters {
		if p >= 100 {
			b = append(b, '0'+byte(p/100))
		}
		if p >= 10 {
			b = append(b, '0'+byte(p/10%10))
		}
		b = append(b, '0'+byte(p%10), ';')
	}
	return b
}
