package tictactoe

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/theme"
)

type palette struct {
	// lineArt is set when there are too few colours for subtle backgrounds. Lines and dots then show the squares, and
	// brackets show the highlights.
	lineArt bool

	tiles                 [2]theme.Colour
	cursor, aligned, last theme.Colour // backgrounds on which every seat's colour is legible
	pointer, preview      theme.Colour // the cursor's corners, and the mark that it would make

	wood, line, black, white theme.Colour
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	p := &palette{
		lineArt: t.Depth >= theme.Colours16,
		pointer: t.Accent,
		wood:    t.RGB(0xb08850, ansi.Yellow), // dark enough for white stones
		line:    t.RGB(0x7d5a24, ansi.BrightBlack),
		black:   t.RGB(0x121212, ansi.Black),
		white:   t.RGB(0xffffff, ansi.BrightWhite),
	}
	if p.lineArt {
		return p
	}
	subtle := func(dark, light, colourBlind uint32) theme.Colour {
		return t.Pick(theme.RGB(dark, 0), theme.RGB(light, 0), theme.RGB(colourBlind, 0))
	}
	p.tiles = [...]theme.Colour{subtle(0x2b2e40, 0xe2e4ee, 0x30323a), subtle(0x212332, 0xf0f1f7, 0x24262c)}
	p.cursor = subtle(0x4a3a86, 0xcdbcff, 0x1f4a80)
	p.aligned = subtle(0x393458, 0xe0d8fa, 0x2a3c56)
	p.last = subtle(0x484c66, 0xf7e9ae, 0x50535e)
	p.preview = subtle(0x6552ad, 0xb39cf5, 0x3868a6)
	if t.Depth == theme.Colours256 {
		// In 256 colours the nearest matches to those would all be grey.
		p.cursor, p.preview = subtle(0x5f00af, 0xd7afff, 0x005f87), subtle(0x875fd7, 0xaf87ff, 0x0087af)
		p.aligned, p.last = subtle(0x444444, 0xd7d7ff, 0x444444), subtle(0x585858, 0xffffaf, 0x585858)
	}
	return p
})
