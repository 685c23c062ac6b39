package tictactoe

import (
	"image"

	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// findBetterMove finds the point of the annotation's move. If asked, it scrolls that into view as far as it can without
// losing the last move.
func (d *drawing) findBetterMove(scroll bool) {
	d.better = nil
	better := d.scene.Annotation.Better
	if better == "" {
		return
	}
	for p, mark := range d.marks.All {
		if mark == grid.Empty && d.view.Move(p) == better {
			d.better = &p
			break
		}
	}
	if scroll && d.better != nil && d.view.Last != nil && d.geometry.Scrolls() {
		d.geometry.MoveTo(d.layout.cell(*d.better))
		d.geometry.MoveTo(d.layout.cell(*d.view.Last))
	}
}

// drawAnnotation fills the better move's square, and tags the last move with its mark.
func (d *drawing) drawAnnotation(c *canvas.Canvas) {
	if square, ok := d.visibleSquare(d.better); ok {
		d.drawBetterMove(c, square)
	}
	if square, ok := d.visibleSquare(d.view.Last); ok {
		board.TagMark(c, square, d.scene.Theme, d.scene.Annotation.Mark)
	}
}

var largeTick = strokes(path{{-1, .1}, {-.35, .8}, {1, -.8}})

func (d *drawing) drawBetterMove(c *canvas.Canvas, square image.Rectangle) {
	t := d.scene.Theme
	style := board.BetterBadge(t)
	switch {
	case d.layout.onCrossings && d.roundStones():
		c.Trace(square, board.Disc(square), canvas.Style{FG: style.BG})
		c.Centre(board.Face(square), board.BetterSymbol(t), style)
	case square.Dy() > artHeight && !palettes(t).lineArt && !t.ASCII:
		c.Fill(square, canvas.Style{BG: palettes(t).tiles[0]})
		c.Trace(square, largeTick, canvas.Style{FG: t.Good})
	default:
		drawLabel(c, square, board.BetterSymbol(t), style)
	}
}

// visibleSquare returns the area of a point's mark or stone, unless the point is nil or out of view.
func (d *drawing) visibleSquare(p *grid.Point) (image.Rectangle, bool) {
	if p == nil || !d.geometry.Shows(d.layout.cell(*p)) {
		return image.Rectangle{}, false
	}
	square := d.geometry.Square(d.layout.cell(*p))
	if d.layout.onCrossings {
		square = stoneArea(square)
	}
	return square, true
}
