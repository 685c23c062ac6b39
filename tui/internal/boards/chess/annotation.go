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
	at := func(name game.Move) chess.Square { return chess.At(int(name[0]-'a'), int(name[1]-'1')) }
	return &chess.Move{From: at(move), To: at(move[2:])}
}

// drawAnnotation tags the last move with its mark, and points out the better one.
func (b *chessboard) drawAnnotation(c *canvas.Canvas) {
	if b.better != nil {
		b.drawBetterMove(c, *b.better)
	}
	if last := b.view.Last; last != nil && b.geometry.Shows(cellOf(last.To)) {
		board.TagMark(c, b.geometry.Square(cellOf(last.To)), b.scene.Theme, b.scene.Annotation.Mark)
	}
}

// drawBetterMove puts an arrow on a move's first square and on the empty ones that it crosses, and a tick on its last.
func (b *chessboard) drawBetterMove(c *canvas.Canvas, move chess.Move) {
	t := b.scene.Theme
	files, ranks := move.To.File()-move.From.File(), move.To.Rank()-move.From.Rank()
	step := image.Pt(cmp.Compare(files, 0), cmp.Compare(ranks, 0))
	onScreen := image.Pt(step.X, -step.Y)
	if b.bottomSide == chess.Black {
		onScreen = onScreen.Mul(-1)
	}
	arrow := t.Glyph(arrows[onScreen.Y+1][onScreen.X+1], asciiArrows[onScreen.Y+1][onScreen.X+1])

	b.tag(c, move.From, arrow)
	b.tag(c, move.To, board.BetterSymbol(t))
	if straight := files == 0 || ranks == 0 || files*files == ranks*ranks; !straight {
		return
	}
	next := func(s chess.Square) chess.Square { return chess.At(s.File()+step.X, s.Rank()+step.Y) }
	for square := next(move.From); square != move.To; square = next(square) {
		if b.view.Board[square] == 0 {
			b.tag(c, square, arrow)
		}
	}
}

// tag writes a symbol of the better move in the middle of an empty square, or in the top left corner of another.
func (b *chessboard) tag(c *canvas.Canvas, square chess.Square, symbol string) {
	if !b.geometry.Shows(cellOf(square)) {
		return
	}
	area, style := b.geometry.Square(cellOf(square)), board.BetterBadge(b.scene.Theme)
	if b.view.Board[square] == 0 {
		c.Centre(area, padded(symbol, true), style)
	} else {
		c.Text(area.Min.X, area.Min.Y, symbol, style)
	}
}
