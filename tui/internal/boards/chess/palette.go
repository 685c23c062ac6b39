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
	symbol     canvas.Style
	letter     canvas.Style // on a tile of the side's colour, which also fills a piece drawn in ASCII
	outline    canvas.Style // of a piece drawn in ASCII
	body, trim theme.Colour // of a sprite
	band       rune         // drawn across a sprite, so that the sides differ in more than colour
}

var palettes = theme.Cached(func(t *theme.Theme) *palette {
	white, black := t.RGB(0xffffff, ansi.BrightWhite), t.RGB(0x000000, ansi.Black)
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
		white:      newPieceStyle(white, black, t.RGB(0xa8987f, ansi.BrightBlack), '─'),
		black:      newPieceStyle(black, white, t.RGB(0x86765f, ansi.BrightBlack), '═'),
		fewColours: t.Depth >= theme.Colours16,
	}
	switch {
	case t.Depth == theme.Colours256:
		// The nearest of these colours are too pale for White's pieces, and violet is lost on slate squares.
		p.cursor, p.last = t.RGB(0xd75faf, 0), t.RGB(0x878700, 0)
		p.target = t.Pick(theme.RGB(0x5f875f, 0), theme.RGB(0x5f875f, 0), theme.RGB(0x0087d7, 0))
	case t.Depth == theme.Colours16:
		// Each terminal has its own idea of these colours, so only a tile is sure to set a piece off from its square.
		p.white.symbol, p.black.symbol = p.white.letter, p.black.letter
		if t.Console { // The console shows a bright black background as black.
			p.last, p.dimmed = t.RGB(0, ansi.Cyan), squareColours{t.RGB(0, ansi.Blue), t.RGB(0, ansi.Blue)}
		}
	case t.Mono && t.Name == theme.Light:
		p.black.letter.Attr = canvas.Reverse
	case t.Mono:
		p.white.symbol.Attr, p.white.letter.Attr = canvas.Reverse, canvas.Reverse
	}
	return p
})

// newPieceStyle returns the style of a side whose pieces have one colour, and whose opponent's have another.
func newPieceStyle(own, other, trim theme.Colour, band rune) pieceStyle {
	return pieceStyle{
		symbol:  canvas.Style{FG: own},
		letter:  canvas.Style{FG: other, BG: own},
		outline: canvas.Style{FG: own},
		body:    own,
		trim:    trim,
		band:    band,
	}
}

// plainSquares returns mid-tones, on which white and black both have a contrast of at least 3 to 1.
func plainSquares(t *theme.Theme) squareColours {
	switch {
	case t.Depth == theme.Colours256:
		// The 256 colours have no good pair of wood tones, so the squares are slate.
		return squareColours{t.RGB(0x5f5f87, 0), t.RGB(0x8787af, 0)}
	case t.Name == theme.ColourBlind:
		return squareColours{t.RGB(0x5c6881, ansi.Blue), t.RGB(0x7c89a2, ansi.Cyan)}
	default:
		return squareColours{t.RGB(0x865b3a, ansi.Green), t.RGB(0xa67f54, ansi.Yellow)}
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
