package chess

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/render"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

const (
	kindOrder    = "KQRBNP" // the order of Unicode's chess symbols, and of each sprite sheet
	spriteHeight = 3        // the fewest lines on which a piece is drawn as a sprite
)

func (p *painter) drawPiece(c *canvas.Canvas, area image.Rectangle, piece chess.Piece) {
	t := p.scene.Theme
	style := palettes(t).styleOf(piece)
	switch {
	case t.Pieces == theme.Drawings && !t.ASCII && !t.Mono:
		c.Centre(area, string(drawingOf(piece, area.Size(), p.staggered)), canvas.Style{FG: style.body})
	case area.Dy() < spriteHeight:
		c.Centre(area, padded(glyph(piece, t), area.Dx() > 3), style.small(t))
	case usesLetters(t) || t.Mono:
		drawOutline(c, area, piece, t)
	default:
		drawSprite(c, area, piece, style)
	}
}

// drawingOf is the character for which a browser draws a piece over a whole square. It holds the kind of piece, the
// square's height, and whether the square's middle is half a cell below or to the right of the character's own.
// The page reads it in pieces.js.
func drawingOf(piece chess.Piece, square image.Point, staggered bool) rune {
	kind := strings.IndexByte(kindOrder, byte(piece.Kind()))
	below, right := 1-square.Y%2, 1-square.X%2
	if staggered {
		below = 0
	}
	return render.PrivateUse + rune(kind<<5|square.Y<<2|below<<1|right)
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

// drawOutline draws a piece in ASCII, with its letter. It is filled with the side's colour, or if there are no
// colours, White's is hollow and Black's is hatched.
func drawOutline(c *canvas.Canvas, area image.Rectangle, piece chess.Piece, t *theme.Theme) {
	rows, styles := outlines.of(piece), palettes(t).styleOf(piece)
	corner := area.Min.Add(area.Size().Sub(image.Pt(len(rows[0]), len(rows))).Add(image.Pt(0, 1)).Div(2))
	for y, row := range rows {
		for x, mark := range row {
			style := styles.outline
			if !t.Mono && y > 0 {
				style = styles.letter
			}
			switch {
			case mark == ' ':
				continue
			case mark == '?':
				mark = rune(piece)
			case mark == '#' && !t.Mono:
				mark = ' '
			case mark == '#' && piece.Is(chess.White) && y == len(rows)-1:
				mark = '_'
			case mark == '#' && piece.Is(chess.White):
				mark = ' '
			}
			c.Set(corner.X+x, corner.Y+y, mark, style)
		}
	}
}

func usesLetters(t *theme.Theme) bool { return t.ASCII || t.Pieces == theme.Letters }

// small is the style of a piece that is drawn as one character.
func (s pieceStyle) small(t *theme.Theme) canvas.Style {
	if usesLetters(t) {
		return s.letter
	}
	return s.symbol
}

// These are the symbols, in kindOrder. The solid pawn is also an emoji, which would ignore the side's colour.
var (
	solidSymbols  = [...]string{"♚", "♛", "♜", "♝", "♞", "♟" + render.TextForm}
	hollowSymbols = [...]string{"♔", "♕", "♖", "♗", "♘", "♙"}
)

// glyph is a piece in one cell: its FEN letter or its symbol. Hollow symbols are hard to see,
// so White has them only where there is no colour to tell the sides apart.
func glyph(piece chess.Piece, t *theme.Theme) string {
	kind := strings.IndexByte(kindOrder, byte(piece.Kind()))
	switch {
	case usesLetters(t):
		return string(rune(piece))
	case t.Mono && piece.Is(chess.White):
		return hollowSymbols[kind]
	}
	return solidSymbols[kind]
}

func (p *painter) Mark(seat game.Seat) string {
	king, colours := chess.King.Of(seat), palettes(p.scene.Theme)
	style := colours.styleOf(king).small(p.scene.Theme)
	// White's king stands on a dark square, and Black's on a light one.
	style.BG = cmp.Or(style.BG, colours.plain[seat])
	return style.Render(padded(glyph(king, p.scene.Theme), true))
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
func (p *painter) Detail(seat game.Seat) string {
	t := p.scene.Theme
	var taken strings.Builder
	lead := 0
	for i, kind := range []chess.Kind(kindOrder) {
		own, theirs := kind.Of(seat), kind.Of(1-seat)
		lead += pieceValues[i] * (count(p.view.Board[:], own) - count(p.view.Board[:], theirs))
		if n := count(p.view.Captured, theirs); n > 2 {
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
