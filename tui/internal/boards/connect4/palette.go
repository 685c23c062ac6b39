package connect4

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/theme"
)

type palette struct {
	lineArt bool // the frame is drawn in lines, not filled

	frame, base, empty theme.Colour
	winBackground      theme.Colour // around the winning discs
	number, ink        theme.Colour // of a column's number: on the base, and on a disc's colour
	discs              [len(symbols)]discColours
}

type discColours struct {
	face      theme.Colour
	symbol    theme.Colour // the symbol on the face
	highlight theme.Colour // the symbol on the last disc and on the winning ones
	mark      theme.Colour // the seat's colour for text on the terminal's background
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	// Every line of a new disc sends its colours again, and one of the 256 colours takes half the bytes of a true
	// colour. So this board never uses true colour.
	rgb := theme.Of(t.Name, max(t.Depth, theme.Colours256)).RGB
	white, black := rgb(0xffffff, ansi.BrightWhite), rgb(0x000000, ansi.Black)
	p := &palette{
		frame:         rgb(0x005fd7, ansi.Blue),
		base:          rgb(0x005faf, ansi.Blue),
		empty:         rgb(0x00005f, ansi.Black),
		winBackground: rgb(0xd7ffff, ansi.BrightWhite),
		number:        white,
		ink:           black,
		discs: [...]discColours{
			{face: rgb(0xff5f5f, ansi.BrightRed), symbol: rgb(0xaf0000, ansi.Red), highlight: white},
			{face: rgb(0xffd700, ansi.BrightYellow), symbol: rgb(0xaf8700, ansi.Yellow), highlight: black},
			{face: rgb(0x5fd787, ansi.BrightGreen), symbol: rgb(0x00875f, ansi.Green), highlight: black},
			{face: rgb(0xffafff, ansi.BrightMagenta), symbol: rgb(0xaf5faf, ansi.Magenta), highlight: black},
		},
	}
	switch t.Name {
	case theme.Light:
		p.empty, p.winBackground = rgb(0xafd7ff, ansi.White), rgb(0x00005f, ansi.Black)
	case theme.ColourBlind:
		p.winBackground = rgb(0x87d7ff, ansi.Cyan)
		p.discs = [...]discColours{
			{face: rgb(0xff8700, ansi.BrightRed), symbol: rgb(0x875f00, ansi.Red), highlight: black},
			{face: white, symbol: rgb(0x8a8a8a, ansi.BrightBlack), highlight: black},
			{face: rgb(0x00afaf, ansi.BrightCyan), symbol: rgb(0x005f5f, ansi.Blue), highlight: white},
			{face: rgb(0xd787af, ansi.BrightMagenta), symbol: rgb(0x875f87, ansi.Magenta), highlight: white},
		}
	}
	for i := range p.discs {
		disc := &p.discs[i]
		disc.mark = disc.face
		if t.Name == theme.Light {
			disc.mark = disc.symbol
		}
		if t.Depth == theme.Colours16 {
			disc.symbol = black // The darker version of a colour is too close to it.
		}
	}
	if t.ASCII || t.Mono {
		return &palette{lineArt: true, empty: t.Faint, discs: p.discs}
	}
	return p
})
