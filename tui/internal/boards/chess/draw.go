package chess

import (
	"image"
	"slices"

	"arcade/internal/game/chess"
	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// painter draws a position, with the player's selection and whatever else is highlighted.
type painter struct {
	*layout
	selection *selection
	lit       []chess.Move // the moves that match the typed text
	premove   *chess.Move
	better    *chess.Move // the annotation's move
}

// findHighlights works out which moves the scene's texts name.
func (p *painter) findHighlights() {
	p.lit, p.premove = p.matching(p.scene.Typed), p.readPremove(p.scene.Premove)
	p.better = squaresOf(p.scene.Annotation.Better)
}

// squareLook is everything that one square shows.
type squareLook struct {
	background theme.Colour
	piece      chess.Piece
	dot        bool    // the picked piece may move to this empty square
	brackets   [2]rune // brackets that repeat the background's meaning, for terminals without colour
}

func (p *painter) Draw() *canvas.Canvas {
	t := p.scene.Theme
	c, colours := p.geometry.Canvas(t), palettes(t)
	for cell, area := range p.geometry.Visible() {
		square := squareOf(cell)
		l := p.lookOf(square, colours)
		p.drawBackground(c, area, l.background, square.Light())
		switch {
		case l.piece != 0 && !p.hasArrow():
			p.drawPiece(c, area, l.piece)
		case l.dot:
			drawDot(c, area, t)
		}
		if p.labelsInside {
			p.labelSquare(c, cell, area)
		}
		marks := canvas.Style{FG: colours.marks, Attr: canvas.Bold}
		switch {
		case l.brackets[0] == '[' && area.Dy() >= spriteHeight && !t.ASCII:
			board.Corners(c, area, marks)
		case l.brackets[0] != 0:
			board.Bracket(c, area, l.brackets[0], l.brackets[1], marks)
		}
	}
	p.drawAnnotation(c)
	return c
}

func (p *painter) lookOf(square chess.Square, colours *palette) squareLook {
	l := squareLook{background: colours.plain.on(square), piece: p.view.Board[square]}
	last := p.view.Last
	offered := p.selection.offeredAt(square)
	switch {
	case offered != 0:
		l.background, l.piece = colours.picked, offered.Of(p.scene.Seat)
		// With enough colours the choices need no brackets, which would only make the cursor harder to find.
		if colours.fewColours {
			l.brackets = [2]rune{'<', '>'}
		}
	case p.selection.promoting != nil:
		l.background = colours.dimmed.on(square)
	case p.selection.isPicked(square), p.isLitFrom(square):
		l.background, l.brackets = colours.picked, [2]rune{'<', '>'}
	case p.selection.isTarget(square), p.isLitTo(square):
		l.background, l.dot = colours.target, l.piece == 0
		if !l.dot {
			l.brackets = [2]rune{'>', '<'}
		}
	case p.isPremoved(square):
		l.background, l.brackets = p.scene.Theme.Premove, [2]rune{'{', '}'}
	case p.scene.Annotation.Mark != "" && last != nil && square == last.To:
		l.background = board.MarkSquare(p.scene.Theme, p.scene.Annotation.Mark)
	case p.better != nil && (square == p.better.From || square == p.better.To):
		l.background = colours.target
	case p.view.Check && l.piece == chess.King.Of(p.view.Turn):
		l.background, l.brackets = colours.check, [2]rune{'!', '!'}
	case last != nil && !p.scene.Preview && (square == last.From || square == last.To):
		l.background = colours.last
		if colours.fewColours {
			l.brackets = [2]rune{'(', ')'}
		}
	}
	if from, to, ok := p.selection.carried(); ok && square == to {
		l.piece = p.view.Board[from]
	} else if ok && square == from {
		l.piece = 0
	}
	// The cursor is usually left on a premove, whose marks matter more. While a move is typed it is of no use.
	hasCursor := p.scene.Playing() && square == p.cursor()
	if hasCursor && !p.selection.isPicked(square) && l.brackets[0] != '{' && len(p.lit) == 0 {
		l.brackets = [2]rune{'[', ']'}
		if l.background != colours.check { // The cursor's colour must not hide a check.
			l.background = colours.cursor
		}
	}
	return l
}

func (p *painter) drawBackground(c *canvas.Canvas, area image.Rectangle, background theme.Colour, light bool) {
	switch t := p.scene.Theme; {
	case p.staggered:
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

// labelSquare names the rank on a square of the left edge, and the file on one of the bottom edge.
// It uses corners that no sprite reaches.
func (p *painter) labelSquare(c *canvas.Canvas, cell grid.Cell, area image.Rectangle) {
	style, whole := canvas.Style{FG: palettes(p.scene.Theme).marks}, p.geometry.Area()
	if area.Min.X == whole.Min.X {
		c.Text(area.Min.X, area.Min.Y, rankName(cell.Row), style)
	}
	if area.Max.Y == whole.Max.Y {
		c.Text(area.Max.X-1, area.Max.Y-1, grid.ColumnName(cell.Col), style)
	}
}

// isLitFrom and isLitTo report whether a move that matches the typed text starts or ends on a square.
func (p *painter) isLitFrom(square chess.Square) bool {
	return slices.ContainsFunc(p.lit, func(move chess.Move) bool { return move.From == square })
}

func (p *painter) isLitTo(square chess.Square) bool {
	return slices.ContainsFunc(p.lit, func(move chess.Move) bool { return move.To == square })
}

func (p *painter) isPremoved(square chess.Square) bool {
	return p.premove != nil && (p.premove.From == square || p.premove.To == square)
}
