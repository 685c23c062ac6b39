package chess

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

const (
	kindOrder    = "KQRBNP" // the order of Unicode's chess symbols, and of each sprite sheet
	spriteHeight = 3        // the fewest lines on which a piece is drawn as a sprite
)

func drawPiece(c *canvas.Canvas, area image.Rectangle, piece chess.Piece, t *theme.Theme) {
	style := palettes(t).styleOf(piece)
	switch {
	case area.Dy() < spriteHeight:
		c.Centre(area, padded(glyph(piece, t), area.Dx() > 3), style.small)
	case t.ASCII || t.Mono:
		drawOutline(c, area, piece, style)
	default:
		drawSprite(c, area, piece, style)
	}
}

func drawSprite(c *canvas.Canvas, area image.Rectangle, piece chess.Piece, style pieceStyle) {
	for y, row := range sprites[area.Dy()-spriteHeight].of(piece) {
		for x, block := range row {
			at, body := area.Min.Add(image.Pt(x, y)), style.body
			switch block {
			case ' ':
			case '█':
				// Some fonts leave a gap around a full block, so the cell's background is coloured instead.
				c.Set(at.X, at.Y, ' ', canvas.Style{BG: body})
			case '=':
				c.Set(at.X, at.Y, style.band, canvas.Style{FG: style.trim, BG: body})
			case '╱', '•': // These are a bishop's mitre and a knight's eye.
				c.Set(at.X, at.Y, block, canvas.Style{FG: style.trim, BG: body})
			default:
				c.Set(at.X, at.Y, block, canvas.Style{FG: body})
			}
		}
	}
}

// drawOutline draws White's pieces hollow and Black's filled, each with its letter.
func drawOutline(c *canvas.Canvas, area image.Rectangle, piece chess.Piece, style pieceStyle) {
	rows := outlines.of(piece)
	corner := area.Min.Add(area.Size().Sub(image.Pt(len(rows[0]), len(rows))).Add(image.Pt(0, 1)).Div(2))
	for y, row := range rows {
		for x, mark := range row {
			switch {
			case mark == ' ':
				continue
			case mark == '?':
				mark = rune(piece)
			case mark == '#' && piece.Is(chess.White) && y == len(rows)-1:
				mark = '_'
			case mark == '#' && piece.Is(chess.White):
				mark = ' '
			}
			c.Set(corner.X+x, corner.Y+y, mark, style.outline)
		}
	}
}

// glyph is a piece in one character. In ASCII it is its FEN letter.
func glyph(piece chess.Piece, t *theme.Theme) string {
	symbol := '♔' + rune(strings.IndexByte(kindOrder, byte(piece.Kind())))
	if piece.Is(chess.Black) {
		symbol += '♚' - '♔'
	}
	return t.Glyph(string(symbol), string(rune(piece)))
}

func (b *chessboard) Mark(seat game.Seat) string {
	king, p := chess.King.Of(seat), palettes(b.scene.Theme)
	style := p.styleOf(king).small
	// White's king stands on a dark square, and Black's on a light one.
	style.BG = cmp.Or(style.BG, p.plain[seat])
	return style.Render(padded(glyph(king, b.scene.Theme), true))
}

func padded(glyph string, roomy bool) string {
	if roomy {
		return " " + glyph + " "
	}
	return glyph
}

// pieceValues is the usual value of each kind of piece in pawns, in kindOrder.
var pieceValues = [len(kindOrder)]int{0, 9, 5, 3, 3, 1}

// Detail shows what a seat has captured, the best first, and its lead in material.
func (b *chessboard) Detail(seat game.Seat) string {
	t := b.scene.Theme
	var taken strings.Builder
	lead := 0
	for i, kind := range []chess.Kind(kindOrder) {
		own, theirs := kind.Of(seat), kind.Of(1-seat)
		lead += pieceValues[i] * (count(b.view.Board[:], own) - count(b.view.Board[:], theirs))
		if n := count(b.view.Captured, theirs); n > 2 {
			fmt.Fprintf(&taken, "%s%s%d", glyph(theirs, t), t.Glyph("×", "x"), n)
		} else {
			taken.WriteString(strings.Repeat(glyph(theirs, t), n))
		}
	}
	detail := canvas.Style{FG: t.Faint}.Render(taken.String())
	if lead > 0 {
		detail += " " + canvas.Style{FG: t.Good}.Render(fmt.Sprint("+", lead))
	}
	return strings.TrimSpace(detail)
}

func count(pieces []chess.Piece, wanted chess.Piece) int {
	n := 0
	for _, piece := range pieces {
		if piece == wanted {
			n++
		}
	}
	return n
}
