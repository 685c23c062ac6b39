package connect4

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/theme"
)

type palette struct {
	wire bool // the frame is drawn in lines, not filled

	frame, base, empty theme.Colour
	glow               theme.Colour // around the winning discs
	number, ink        theme.Colour // of a column's number: on the base, and on a disc's colour
	discs              [len(emblems)]discColours
}

type discColours struct {
	face  theme.Colour
	stamp theme.Colour // the emblem on the face
	fresh theme.Colour // the emblem of the last disc and of the winning ones
	mark  theme.Colour // the face, as an ink on the terminal's background
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	// Each line of a new disc names its colours afresh, and one of the 256 takes half the bytes of a true colour.
	rgb := theme.Of(t.Name, max(t.Depth, theme.Colours256)).RGB
	white, black := rgb(0xffffff, ansi.BrightWhite), rgb(0x000000, ansi.Black)
	p := &palette{
		frame:  rgb(0x005fd7, ansi.Blue),
		base:   rgb(0x005faf, ansi.Blue),
		empty:  rgb(0x00005f, ansi.Black),
		glow:   rgb(0xd7ffff, ansi.BrightWhite),
		number: white,
		ink:    black,
		discs: [...]discColours{
			{face: rgb(0xff5f5f, ansi.BrightRed), stamp: rgb(0xaf0000, ansi.Red), fresh: white},
			{face: rgb(0xffd700, ansi.BrightYellow), stamp: rgb(0xaf8700, ansi.Yellow), fresh: black},
			{face: rgb(0x5fd787, ansi.BrightGreen), stamp: rgb(0x00875f, ansi.Green), fresh: black},
			{face: rgb(0xffafff, ansi.BrightMagenta), stamp: rgb(0xaf5faf, ansi.Magenta), fresh: black},
		},
	}
	switch t.Name {
	case theme.Light:
		p.empty, p.glow = rgb(0xafd7ff, ansi.White), rgb(0x00005f, ansi.Black)
	case theme.ColourBlind:
		p.glow = rgb(0x87d7ff, ansi.Cyan)
		p.discs = [...]discColours{
			{face: rgb(0xff8700, ansi.BrightRed), stamp: rgb(0x875f00, ansi.Red), fresh: black},
			{face: white, stamp: rgb(0x8a8a8a, ansi.BrightBlack), fresh: black},
			{face: rgb(0x00afaf, ansi.BrightCyan), stamp: rgb(0x005f5f, ansi.Blue), fresh: white},
			{face: rgb(0xd787af, ansi.BrightMagenta), stamp: rgb(0x875f87, ansi.Magenta), fresh: white},
		}
	}
	for i := range p.discs {
		disc := &p.discs[i]
		disc.mark = disc.face
		if t.Name == theme.Light {
			disc.mark = disc.stamp
		}
		if t.Depth == theme.Colours16 {
			disc.stamp = black // a colour's darker twin is too close to it
		}
	}
	if t.ASCII || t.Mono {
		return &palette{wire: true, empty: t.Faint, discs: p.discs}
	}
	return p
})
