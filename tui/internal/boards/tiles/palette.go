package tiles

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

type palette struct {
	squares    [2]theme.Colour // the backgrounds of alternate squares
	dot, trail theme.Colour    // the mark on an empty square, and the background ahead of the cursor
	solid      canvas.Attr     // what fills a shape where there is no colour

	// A tile is dim until its words are valid, and then lit. Without colour a lit tile is in reverse video, so the
	// change still shows.
	dim, lit, complete, faulty, accented tileStyle
}

// tileStyle is how a tile looks.
type tileStyle struct {
	face      [2]theme.Colour // neighbours alternate, so that tiles with no room for a gap stay distinct
	edge, ink theme.Colour
	attr      canvas.Attr
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	p := &palette{dot: t.Border}
	if t.Mono {
		p.solid = canvas.Reverse
	}
	shade := func(dark, light uint32) theme.Colour {
		return t.Pick(theme.RGB(dark, 0), theme.RGB(light, 0), theme.RGB(dark, 0))
	}
	if t.Depth < theme.Colours16 {
		p.squares = [2]theme.Colour{shade(0x123528, 0xd9ebdc), shade(0x163d2f, 0xcde3d2)}
		p.trail = shade(0x2a6650, 0xa5d0b2)
	}
	if t.Depth == theme.Colours256 {
		// The 256 colours have only one subtle green, so dots mark the squares.
		p.squares[0] = shade(0x005f5f, 0xafd7af)
		p.dot = shade(0x5fafaf, 0x5f875f)
		p.trail = shade(0x008787, 0x87d7af)
		p.squares[1] = p.squares[0]
	}
	solid := func(face, other, edge uint32, basic, basicEdge ansi.BasicColor) tileStyle {
		return tileStyle{
			face: [2]theme.Colour{t.RGB(face, basic), t.RGB(other, basic)},
			edge: t.RGB(edge, basicEdge),
			ink:  t.RGB(0x241a10, ansi.Black),
			attr: canvas.Bold | p.solid,
		}
	}
	p.lit = solid(0xfbdc98, 0xf0cc84, 0xb58642, ansi.BrightYellow, ansi.Yellow)
	p.complete = solid(0x8fe6b4, 0x76d8a0, 0x369468, ansi.BrightGreen, ansi.Green)
	p.faulty = solid(0xff8a8f, 0xf7767e, 0xb53c48, ansi.BrightRed, ansi.Red)
	p.accented = solid(0xc4a8ff, 0xc4a8ff, 0x7f5fd0, ansi.BrightMagenta, ansi.Magenta)
	if t.Name == theme.ColourBlind {
		p.complete = solid(0x8fd0f7, 0x74c0ee, 0x2b7fb3, ansi.BrightCyan, ansi.Cyan)
		p.faulty = solid(0xff8a3d, 0xf2792a, 0xa84a00, ansi.BrightRed, ansi.Red)
	}
	p.dim = solid(0x686a72, 0x5a5c66, 0x404350, ansi.BrightBlack, ansi.BrightBlack)
	p.dim.ink, p.dim.attr = t.RGB(0xffffff, ansi.BrightWhite), 0
	return p
})
