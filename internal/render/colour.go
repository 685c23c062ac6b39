package render

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
)

// Colour is a terminal's colour at any depth. The zero Colour is the terminal's own foreground or background.
type Colour uint32

// A Colour's top byte says how to read the rest.
const (
	basic Colour = (iota + 1) << 24
	indexed
	direct

	valueBits Colour = 1<<24 - 1
)

// Basic is one of the 16 colours that a terminal's own palette defines.
func Basic(index uint8) Colour { return basic | Colour(index%16) }

// Indexed is one of the 256 colours of xterm's palette.
func Indexed(index uint8) Colour { return indexed | Colour(index) }

// RGB is a true colour, given as 0xRRGGBB.
func RGB(rgb uint32) Colour { return direct | Colour(rgb)&valueBits }

// ANSI converts the colour to the type by which Charm's libraries know its depth. It returns nil for the zero Colour.
func (c Colour) ANSI() color.Color {
	switch c &^ valueBits {
	case basic:
		return ansi.BasicColor(uint8(c))
	case indexed:
		return ansi.IndexedColor(uint8(c))
	case direct:
		return ansi.RGBColor{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c)}
	default:
		return nil
	}
}

// The SGR codes for colours are offsets from the first code of the foreground or of the background.
const (
	foreground, background = 30, 40

	extendedOffset, defaultOffset, brightOffset = 8, 9, 60

	// One of these follows an extended code, and says how the colour is given.
	directMode, indexedMode = 2, 5
)

// appendSGR appends the SGR parameters that select the colour for a layer, each followed by a semicolon.
// It allocates nothing, as it runs for every change of colour in every frame.
func (c Colour) appendSGR(b []byte, layer int) []byte {
	value := int(c & valueBits)
	switch c &^ valueBits {
	case basic:
		return appendParameters(b, layer+value%8+value/8*brightOffset)
	case indexed:
		return appendParameters(b, layer+extendedOffset, indexedMode, value)
	case direct:
		return appendParameters(b, layer+extendedOffset, directMode, value>>16, value>>8&0xff, value&0xff)
	default:
		return appendParameters(b, layer+defaultOffset)
	}
}

// appendParameters appends numbers under 1,000, each followed by a semicolon.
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
