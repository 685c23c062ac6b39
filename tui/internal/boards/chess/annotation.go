package chess

import (
	"cmp"
	"image"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// arrows are by the direction on the screen in which they point: first up or down, and then left or right.
var (
	arrows      = [3][3]string{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}
	asciiArrows = [3][3]string{{`\`, "^", "/"}, {"<", "", ">"}, {"/", "v", `\`}}
)

// squaresOf finds the squares of a move in its canonical spelling, or returns nil if it is empty.
func squaresOf(move game.Move) *chess.Move {
	if len(move) < len("e2e4") {
		return nil
	}
	return &chess.Move{From: chess.SquareNamed(move), To: chess.SquareNamed(move[2:])}
}

// drawAnnotation tags the last move with its mark, and points out the better one.
func (p *painter) drawAnnotation(c *canvas.Canvas) {
	switch {
	case p.hasArrow():
		p.drawArrowAndPieces(c, *p.better)
	case p.better != nil:
		p.drawSmallArrows(c, *p.better)
	}
	if last := p.view.Last; last != nil && p.geometry.Shows(cellOf(last.To)) {
		board.TagMark(c, p.geometry.Square(cellOf(last.To)), p.scene.Theme, p.scene.Annotation.Mark)
	}
}

// hasArrow reports whether there is a better move, and the room and the colours to draw it as one large arrow.
func (p *painter) hasArrow() bool {
	t := p.scene.Theme
	return p.better != nil && p.geometry.SquareSize().Y >= spriteHeight && !t.ASCII && !t.Mono
}

// drawArrowAndPieces draws a move as an arrow with a tick at its end. The pieces go over it, so Draw leaves them out.
func (p *painter) drawArrowAndPieces(c *canvas.Canvas, move chess.Move) {
	t := p.scene.Theme
	style, end := board.BetterBadge(t), p.geometry.Square(cellOf(move.To))
	c.Arrow(p.geometry.Square(cellOf(move.From)), end, style.BG)
	for cell, area := range p.geometry.Visible() {
		if piece := p.view.Board[squareOf(cell)]; piece != 0 {
			p.drawPiece(c, area, piece)
		}
	}
	c.Text(end.Min.X, end.Min.Y, board.BetterSymbol(t), style)
}

// drawSmallArrows puts an arrow on a move's first square and on the empty ones that it crosses, and a tick on the last.
func (p *painter) drawSmallArrows(c *canvas.Canvas, move chess.Move) {
	t := p.scene.Theme
	files, ranks := move.To.File()-move.From.File(), move.To.Rank()-move.From.Rank()
	step := image.Pt(cmp.Compare(files, 0), cmp.Compare(ranks, 0))
	onScreen := image.Pt(step.X, -step.Y)
	if p.bottomSide == chess.Black {
		onScreen = onScreen.Mul(-1)
	}
	arrow := t.Glyph(arrows[onScreen.Y+1][onScreen.X+1], asciiArrows[onScreen.Y+1][onScreen.X+1])

	p.tag(c, move.From, arrow)
	p.tag(c, move.To, board.BetterSymbol(t))
	if straight := files == 0 || ranks == 0 || files*files == ranks*ranks; !straight {
		return
	}
	next := func(s chess.Square) chess.Square { return chess.At(s.File()+step.X, s.Rank()+step.Y) }
	for square := next(move.From); square != move.To; square = next(square) {
		if p.view.Board[square] == 0 {
			p.tag(c, square, arrow)
		}
	}
}

// tag writes a symbol of the better move in the middle of an empty square, or in the top left corner of another.
func (p *painter) tag(c *canvas.Canvas, square chess.Square, symbol string) {
	if !p.geometry.Shows(cellOf(square)) {
		return
	}
	area, style := p.geometry.Square(cellOf(square)), board.BetterBadge(p.scene.Theme)
	if p.view.Board[square] == 0 {
		c.Centre(area, padded(symbol, true), style)
	} else {
		c.Text(area.Min.X, area.Min.Y, symbol, style)
	}
}
