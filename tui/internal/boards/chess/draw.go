package chess

import (
	"image"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// look is all that one square shows.
type look struct {
	ground theme.Colour
	piece  chess.Piece
	dot    bool    // the piece in hand may come to this empty square
	sides  [2]rune // say in shapes what the ground says in colour
}

func (b *chessboard) Draw() *canvas.Canvas {
	t := b.scene.Theme
	c, p := b.geometry.Canvas(t), palettes(t)
	for cell, area := range b.geometry.Visible() {
		square := squareOf(cell)
		l := b.lookOf(square, p)
		b.drawGround(c, area, l.ground, square.Light())
		switch {
		case l.piece != 0:
			drawPiece(c, area, l.piece, t)
		case l.dot:
			drawDot(c, area, t)
		}
		switch marks := (canvas.Style{FG: p.marks, Attr: canvas.Bold}); {
		case l.sides[0] == '[' && area.Dy() >= spriteHeight && !t.ASCII:
			board.Corners(c, area, marks)
		case l.sides[0] != 0:
			board.Bracket(c, area, l.sides[0], l.sides[1], marks)
		}
	}
	return c
}

func (b *chessboard) lookOf(square chess.Square, p *palette) look {
	l := look{ground: p.plain.on(square), piece: b.view.Board[square]}
	last := b.view.Last
	switch offered := b.offeredAt(square); {
	case offered != 0:
		if l.ground, l.piece = p.picked, offered.Of(b.view.Turn); p.fewColours { // with more, brackets only hide which is the cursor
			l.sides = [2]rune{'<', '>'}
		}
	case b.promoting != nil:
		l.ground = p.dimmed.on(square)
	case b.holds(square):
		l.ground, l.sides = p.picked, [2]rune{'<', '>'}
	case b.isTarget(square):
		l.ground, l.dot = p.target, l.piece == 0
		if !l.dot {
			l.sides = [2]rune{'>', '<'}
		}
	case b.view.Check && l.piece == chess.King.Of(b.view.Turn):
		l.ground, l.sides = p.check, [2]rune{'!', '!'}
	case last != nil && !b.scene.Preview && (square == last.From || square == last.To):
		if l.ground = p.last; p.fewColours {
			l.sides = [2]rune{'(', ')'}
		}
	}
	if b.scene.Playing() && square == b.cursor() && !b.holds(square) {
		l.sides = [2]rune{'[', ']'}
		if l.ground != p.check { // the cursor never hides a check
			l.ground = p.cursor
		}
	}
	return l
}

func (b *chessboard) drawGround(c *canvas.Canvas, area image.Rectangle, ground theme.Colour, light bool) {
	switch t := b.scene.Theme; {
	case b.staggered:
		for y := 2*area.Min.Y - 1; y < 2*area.Max.Y-1; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c.Pixel(x, y, ground)
			}
		}
	case !t.Mono:
		c.Fill(area, canvas.Style{BG: ground})
	case light != (t.Name == theme.Light): // shading lightens a dark terminal and darkens a light one
		shade := []rune(t.Glyph("░", "."))[0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c.Set(x, y, shade, canvas.Style{Attr: canvas.Faint})
			}
		}
	}
}

func drawDot(c *canvas.Canvas, area image.Rectangle, t *theme.Theme) {
	style := canvas.Style{FG: palettes(t).dot}
	switch {
	case area.Dy() < spriteHeight || t.ASCII || t.Mono:
		c.Centre(area, t.Glyph("●", "*"), style)
	case area.Dy()%2 == 0:
		c.Block(area, []string{"▗▄▖", "▝▀▘"}, style)
	default:
		c.Centre(area, "▐█▌", style)
	}
}
