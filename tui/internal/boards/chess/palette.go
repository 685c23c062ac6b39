package chess

import (
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game/chess"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

type palette struct {
	plain, dimmed                       squareColours
	cursor, picked, target, last, check theme.Colour
	dot, marks                          theme.Colour
	white, black                        pieceStyle
	fewColours                          bool // colour alone can't show the last move
}

// squareColours holds the background of the dark squares and then that of the light squares.
type squareColours [2]theme.Colour

// pieceStyle is how one side's pieces are drawn.
type pieceStyle struct {
	small, outline canvas.Style // of a glyph, and of a piece drawn in ASCII
	body, trim     theme.Colour // of a sprite
	band           rune         // drawn across a sprite, so that the sides differ in more than colour
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	white, black := t.RGB(0xffffff, ansi.BrightWhite), t.RGB(0x121212, ansi.Black)
	whiteText, blackText := canvas.Style{FG: white, Attr: canvas.Bold}, canvas.Style{FG: black}
	p := &palette{
		plain:      plainSquares(t),
		dimmed:     squareColours{t.RGB(0x585858, ansi.BrightBlack), t.RGB(0x6c6c6c, ansi.BrightBlack)},
		cursor:     t.Cursor,
		picked:     t.Selection,
		target:     t.Target,
		last:       t.LastMove,
		check:      t.Alarm,
		dot:        t.RGB(0x303a3a, ansi.Black),
		marks:      white,
		white:      pieceStyle{whiteText, whiteText, white, t.RGB(0xa8987f, ansi.BrightBlack), '─'},
		black:      pieceStyle{blackText, blackText, black, t.RGB(0x86765f, ansi.BrightBlack), '═'},
		fewColours: t.Depth >= theme.Colours16,
	}
	if t.Depth == theme.Colours256 {
		p.cursor = t.RGB(0xd787af, 0) // The usual violet is hard to see on slate squares.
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

// plainSquares returns rather dark colours, so that White's hollow glyphs can be seen on them.
func plainSquares(t *theme.Theme) squareColours {
	switch {
	case t.Depth == theme.Colours256:
		// The 256 colours have no good pair of wood tones, so the squares are slate.
		return squareColours{t.RGB(0x5f5f87, 0), t.RGB(0x8787af, 0)}
	case t.Name == theme.ColourBlind:
		return squareColours{t.RGB(0x5f6b84, ansi.Blue), t.RGB(0x8794ac, ansi.Cyan)}
	default:
		return squareColours{t.RGB(0x875c3b, ansi.Green), t.RGB(0xb48e62, ansi.Yellow)}
	}
}

func (c squareColours) on(square chess.Square) theme.Colour {
	if square.Light() {
		return c[1]
	}
	return c[0]
}

func (p *palette) styleOf(piece chess.Piece) pieceStyle {
	if piece.Is(chess.White) {
		return p.white
	}
	return p.black
}
