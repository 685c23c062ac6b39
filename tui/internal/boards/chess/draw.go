package chess

import (
	"image"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// squareLook is everything that one square shows.
type squareLook struct {
	background theme.Colour
	piece      chess.Piece
	dot        bool    // the picked piece may move to this empty square
	brackets   [2]rune // brackets that repeat the background's meaning, for terminals without colour
}

func (b *chessboard) Draw() *canvas.Canvas {
	t := b.scene.Theme
	c, p := b.geometry.Canvas(t), palettes(t)
	for cell, area := range b.geometry.Visible() {
		square := squareOf(cell)
		l := b.lookOf(square, p)
		b.drawBackground(c, area, l.background, square.Light())
		switch {
		case l.piece != 0 && !b.hasArrow():
			b.drawPiece(c, area, l.piece)
		case l.dot:
			drawDot(c, area, t)
		}
		if b.labelsInside {
			b.labelSquare(c, cell, area)
		}
		marks := canvas.Style{FG: p.marks, Attr: canvas.Bold}
		switch {
		case l.brackets[0] == '[' && area.Dy() >= spriteHeight && !t.ASCII:
			board.Corners(c, area, marks)
		case l.brackets[0] != 0:
			board.Bracket(c, area, l.brackets[0], l.brackets[1], marks)
		}
	}
	b.drawAnnotation(c)
	return c
}

func (b *chessboard) lookOf(square chess.Square, p *palette) squareLook {
	l := squareLook{background: p.plain.on(square), piece: b.view.Board[square]}
	last := b.view.Last
	offered := b.offeredAt(square)
	switch {
	case offered != 0:
		l.background, l.piece = p.picked, offered.Of(b.scene.Seat)
		// With enough colours the choices need no brackets, which would only make the cursor harder to find.
		if p.fewColours {
			l.brackets = [2]rune{'<', '>'}
		}
	case b.promoting != nil:
		l.background = p.dimmed.on(square)
	case b.isPicked(square), b.isLitFrom(square):
		l.background, l.brackets = p.picked, [2]rune{'<', '>'}
	case b.isTarget(square), b.isLitTo(square):
		l.background, l.dot = p.target, l.piece == 0
		if !l.dot {
			l.brackets = [2]rune{'>', '<'}
		}
	case b.isPremoved(square):
		l.background, l.brackets = b.scene.Theme.Premove, [2]rune{'{', '}'}
	case b.scene.Annotation.Mark != "" && last != nil && square == last.To:
		l.background = board.MarkSquare(b.scene.Theme, b.scene.Annotation.Mark)
	case b.better != nil && (square == b.better.From || square == b.better.To):
		l.background = p.target
	case b.view.Check && l.piece == chess.King.Of(b.view.Turn):
		l.background, l.brackets = p.check, [2]rune{'!', '!'}
	case last != nil && !b.scene.Preview && (square == last.From || square == last.To):
		l.background = p.last
		if p.fewColours {
			l.brackets = [2]rune{'(', ')'}
		}
	}
	if from, to, ok := b.carried(); ok && square == to {
		l.piece = b.view.Board[from]
	} else if ok && square == from {
		l.piece = 0
	}
	// The cursor is usually left on a premove, whose marks matter more. While a move is typed it is of no use.
	if b.scene.Playing() && square == b.cursor() && !b.isPicked(square) && l.brackets[0] != '{' && len(b.lit) == 0 {
		l.brackets = [2]rune{'[', ']'}
		if l.background != p.check { // The cursor's colour must not hide a check.
			l.background = p.cursor
		}
	}
	return l
}

func (b *chessboard) drawBackground(c *canvas.Canvas, area image.Rectangle, background theme.Colour, light bool) {
	switch t := b.scene.Theme; {
	case b.staggered:
		for y := 2*area.Min.Y - 1; y < 2*area.Max.Y-1; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c.Pixel(x, y, background)
			}
		}
	case !t.Mono:
		c.Fill(area, canvas.Style{BG: background})
	case light != (t.Name == theme.Light):
		// Shading lightens a dark terminal and darkens a light one, so the theme decides which squares get it.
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
