package tictactoe

import (
	"image"
	"slices"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/tui/internal/canvas"
)

// spot is all that there is to draw at one point of the board.
type spot struct {
	grid.Point
	square image.Rectangle
	seat   game.Seat // whose mark is here, if taken

	taken, last, winning, cursor bool
	echo                         bool // the cursor is at this cell of another layer
}

func (f *field) Draw() *canvas.Canvas {
	t := f.scene.Theme
	c := f.geometry.Canvas(t)
	colours, cursor, hasCursor := palettes(t), f.cursor(), f.hasCursor()
	if hasCursor {
		f.geometry.Pinpoint(c, t)
	}
	draw := f.drawSquare
	if f.layout.crossed {
		c.Fill(stonePlace(f.geometry.Framed()), canvas.Style{BG: colours.wood})
		draw = f.drawCrossing
	}
	for cell, square := range f.geometry.Visible() {
		p := f.layout.point(cell)
		if !f.marks.Has(p) {
			continue
		}
		s := spot{Point: p, square: square, cursor: hasCursor && p == cursor, echo: hasCursor && p.Cell == cursor.Cell}
		if s.seat, s.taken = grid.Owner(f.marks.At(p)); s.taken {
			s.last = f.view.Last != nil && p == *f.view.Last && !f.scene.Preview
			s.winning = slices.Contains(f.view.Winning, p)
		}
		draw(c, colours, s)
		if f.layout.cube() && p.Cell == (grid.Cell{}) {
			f.drawTitle(c, s, hasCursor && p.Layer == cursor.Layer)
		}
	}
	if hasCursor && f.layout.crossed {
		f.drawSights(c, colours)
	}
	return c
}

// drawTitle names a layer above its first square.
func (f *field) drawTitle(c *canvas.Canvas, first spot, current bool) {
	title, style := strconv.Itoa(first.Layer+1), canvas.Style{FG: f.scene.Theme.Faint}
	if first.square.Dx()*f.layout.size >= len("Layer 1") {
		title = "Layer " + title
	}
	if current {
		style = canvas.Style{FG: f.scene.Theme.Accent, Attr: canvas.Bold}
	}
	c.Text(first.square.Min.X, first.square.Min.Y-1, title, style)
}

func (f *field) Mark(seat game.Seat) string {
	t := f.scene.Theme
	if f.layout.crossed {
		stone := f.stone(seat)
		if wide(stone.glyph) {
			return stone.style(palettes(t).wood).Render(stone.glyph)
		}
		return stone.style(palettes(t).wood).Render(" " + stone.glyph + " ")
	}
	return canvas.Style{FG: t.Seat(seat), Attr: canvas.Bold}.Render(f.symbols[seat])
}
