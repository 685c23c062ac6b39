package chess

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game/chess"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

type palette struct {
	plain, dimmed                       chequer
	cursor, picked, target, last, check theme.Colour
	dot, marks                          theme.Colour
	white, black                        ink
	fewColours                          bool // so that even the last move needs a mark
}

// chequer is a ground for dark squares and one for light.
type chequer [2]theme.Colour

// ink is how one side's pieces are drawn.
type ink struct {
	small, outline canvas.Style // of a glyph, and of a piece drawn in ASCII
	body, trim     theme.Colour // of a sprite
	band           rune         // round a sprite, so that the sides differ in more than colour
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	white, black := t.RGB(0xffffff, ansi.BrightWhite), t.RGB(0x121212, ansi.Black)
	inWhite, inBlack := canvas.Style{FG: white, Attr: canvas.Bold}, canvas.Style{FG: black}
	p := &palette{
		plain:  squares(t),
		dimmed: chequer{t.RGB(0x585858, ansi.BrightBlack), t.RGB(0x6c6c6c, ansi.BrightBlack)},
		cursor: t.Cursor, picked: t.Selection, target: t.Target, last: t.LastMove, check: t.Alarm,
		dot: t.RGB(0x303a3a, ansi.Black), marks: white,
		white:      ink{inWhite, inWhite, white, t.RGB(0xa8987f, ansi.BrightBlack), '─'},
		black:      ink{inBlack, inBlack, black, t.RGB(0x86765f, ansi.BrightBlack), '═'},
		fewColours: t.Depth >= theme.Colours16,
	}
	if t.Depth == theme.Colours256 {
		p.cursor = t.RGB(0xd787af, 0) // violet would be lost on slate
	}
	// With few colours a thin white glyph is lost on its square, so it becomes a dark one on a white tile.
	switch {
	case t.Depth == theme.Colours16:
		p.white.small = canvas.Style{FG: black, BG: white}
	case t.Mono && t.Name != theme.Light:
		p.white.small = canvas.Style{Attr: canvas.Reverse}
	}
	return p
})

// squares are rather dark, for the sake of White's hollow glyphs.
func squares(t *theme.Theme) chequer {
	switch {
	case t.Depth == theme.Colours256: // slate, since these colours have no good pair of woods
		return chequer{t.RGB(0x5f5f87, 0), t.RGB(0x8787af, 0)}
	case t.Name == theme.ColourBlind:
		return chequer{t.RGB(0x5f6b84, ansi.Blue), t.RGB(0x8794ac, ansi.Cyan)}
	default:
		return chequer{t.RGB(0x875c3b, ansi.Green), t.RGB(0xb48e62, ansi.Yellow)}
	}
}

func (c chequer) on(square chess.Square) theme.Colour {
	if square.Light() {
		return c[1]
	}
	return c[0]
}

func (p *palette) inkOf(piece chess.Piece) ink {
	if piece.Is(chess.White) {
		return p.white
	}
	return p.black
}
