package tictactoe

import (
	"image"
	"slices"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/tui/internal/canvas"
)

// cellLook is everything that there is to draw at one point of the board.
type cellLook struct {
	grid.Point
	square image.Rectangle
	seat   game.Seat // whose mark is here, if taken

	taken, last, winning, cursor bool
	aligned                      bool // the cursor is at this column and row, in any layer
}

func (d *drawing) Draw() *canvas.Canvas {
	t := d.scene.Theme
	c := d.geometry.Canvas(t)
	colours, cursor, hasCursor := palettes(t), d.cursor(), d.hasCursor()
	if hasCursor {
		d.geometry.Pinpoint(c, t)
	}
	draw := d.drawSquare
	if d.layout.onCrossings {
		c.Fill(stoneArea(d.geometry.Framed()), canvas.Style{BG: colours.wood})
		draw = d.drawCrossing
	}
	for cell, square := range d.geometry.Visible() {
		p := d.layout.point(cell)
		if !d.marks.Has(p) {
			continue
		}
		s := cellLook{
			Point:   p,
			square:  square,
			cursor:  hasCursor && p == cursor,
			aligned: hasCursor && p.Cell == cursor.Cell,
		}
		s.seat, s.taken = grid.Owner(d.marks.At(p))
		if s.taken {
			s.last = d.view.Last != nil && p == *d.view.Last && !d.scene.Preview
			s.winning = slices.Contains(d.view.Winning, p)
		}
		draw(c, colours, s)
		if d.layout.cube() && p.Cell == (grid.Cell{}) {
			d.drawTitle(c, s, hasCursor && p.Layer == cursor.Layer)
		}
	}
	if hasCursor && d.layout.onCrossings {
		d.drawCursorBrackets(c, colours)
	}
	if d.lit != nil || d.premove != nil {
		d.drawIntentions(c)
	}
	d.drawAnnotation(c)
	return c
}

// drawTitle names a layer above its first square.
func (d *drawing) drawTitle(c *canvas.Canvas, first cellLook, current bool) {
	title, style := strconv.Itoa(first.Layer+1), canvas.Style{FG: d.scene.Theme.Faint}
	if first.square.Dx()*d.layout.size >= len("Layer 1") {
		title = "Layer " + title
	}
	if current {
		style = canvas.Style{FG: d.scene.Theme.Accent, Attr: canvas.Bold}
	}
	c.Text(first.square.Min.X, first.square.Min.Y-1, title, style)
}

func (d *drawing) Mark(seat game.Seat) string {
	t := d.scene.Theme
	if d.layout.onCrossings {
		stone := d.stone(seat)
		if wide(stone.glyph) {
			return stone.style(palettes(t).wood).Render(stone.glyph)
		}
		return stone.style(palettes(t).wood).Render(" " + stone.glyph + " ")
	}
	return canvas.Style{FG: t.Seat(seat), Attr: canvas.Bold}.Render(d.symbols[seat])
}
