package connect4

import (
	"image"
	"slices"

	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

func (d *drawing) Draw() *canvas.Canvas {
	c := d.geometry.Canvas(d.scene.Theme)
	p := painter{c, d.scene.Theme, palettes(d.scene.Theme)}
	if d.scene.Playing() && d.headroom > 0 {
		d.drawHover(p)
	}
	d.drawFrame(p)
	falling := d.Animating()
	for cell, square := range d.geometry.Visible() {
		seat, taken := grid.Owner(d.view.Rows[cell.Row][cell.Col])
		last := d.view.Last != nil && d.view.Last.Cell == cell
		switch {
		case !taken || last && falling:
			p.hole(square)
		case !falling && slices.Contains(d.view.Winning, grid.Point{Cell: cell}):
			p.disc(square, seat, winning)
		case last && !d.scene.Preview:
			p.disc(square, seat, latest)
		default:
			p.disc(square, seat, resting)
		}
	}
	if falling {
		d.drawFalling(p)
	}
	if d.scene.Playing() && (d.scene.Premove != "" || len(d.lit) > 0) {
		d.drawIntentions(p)
	}
	if d.scene.Annotation != (board.Annotation{}) && !falling {
		d.drawAnnotation(p)
	}
	return c
}

// drawAnnotation marks the hole in which the better move would have landed, and tags the last disc.
func (d *drawing) drawAnnotation(p painter) {
	note := d.scene.Annotation
	for cell, square := range d.geometry.Visible() {
		if connect4.Move(cell.Col) == note.Better && d.isLanding(cell) {
			p.betterMove(square)
		}
	}
	if last := d.view.Last; last != nil && d.geometry.Shows(last.Cell) {
		board.TagMark(p.Canvas, d.geometry.Square(last.Cell), p.theme, note.Mark)
	}
}

// drawIntentions marks the holes in which a premove, and the moves that match the typed text, would land.
func (d *drawing) drawIntentions(p painter) {
	for cell, square := range d.geometry.Visible() {
		move := connect4.Move(cell.Col)
		switch {
		case !d.isLanding(cell):
		case slices.ContainsFunc(d.lit, func(m board.Match) bool { return m.Move == move }):
			p.intention(square, d.scene.Seat, '<', '>')
		case string(move) == d.scene.Premove:
			p.intention(square, d.scene.Seat, '{', '}')
		}
	}
}

// drawHover draws the viewer's next disc above the cursor's column. The disc stays there during the opponent's turn,
// so that a move changes few cells.
func (d *drawing) drawHover(p painter) {
	square := d.geometry.Square(d.geometry.Cursor())
	square = square.Sub(image.Pt(0, square.Min.Y))
	// With little headroom the frame covers the bottom of the disc, as if it were held in the slot. If less than half
	// of it would show, a smaller disc is drawn instead.
	if p.lineArt || d.headroom < square.Dy()/2 {
		square.Max.Y = d.headroom
	}
	p.disc(square, d.scene.Seat, resting)
}

func (d *drawing) drawFrame(p painter) {
	frame := d.geometry.Framed()
	base := image.Rect(frame.Min.X, frame.Max.Y, frame.Max.X, frame.Max.Y+1)
	p.Fill(base, canvas.Style{BG: p.base})
	p.Fill(frame, canvas.Style{BG: p.frame})
	if !p.lineArt {
		p.corner(frame.Min.X, frame.Min.Y, '▟')
		p.corner(frame.Max.X-1, frame.Min.Y, '▙')
	}
	for cell, square := range d.geometry.Visible() {
		for y := square.Min.Y; y < square.Max.Y && p.lineArt; y++ {
			p.Text(square.Min.X-1, y, p.theme.Glyph("│", "|"), canvas.Style{FG: p.theme.Faint})
			p.Text(square.Max.X, y, p.theme.Glyph("│", "|"), canvas.Style{FG: p.theme.Faint})
		}
		if square.Max.Y == frame.Max.Y {
			d.drawNumber(p, cell.Col, image.Rect(square.Min.X, base.Min.Y, square.Max.X, base.Max.Y))
		}
	}
}

// corner rounds a corner of the frame off.
func (p painter) corner(x, y int, glyph rune) {
	p.Fill(image.Rect(x, y, x+1, y+1), canvas.Style{})
	p.Set(x, y, glyph, canvas.Style{FG: p.frame})
}

// drawNumber draws a column's number. It highlights the cursor's column if there is no room for a disc to hover.
func (d *drawing) drawNumber(p painter, col int, area image.Rectangle) {
	style := canvas.Style{FG: p.number}
	if d.scene.Playing() && d.headroom == 0 && col == d.geometry.Cursor().Col {
		style = canvas.Style{FG: p.discs[d.scene.Seat].face, BG: p.ink, Attr: canvas.Reverse}
		p.Fill(area, style)
	}
	p.Centre(area, string(connect4.Move(col)), style)
}

// drawFalling shows the last disc through the hole that it is passing. It gathers speed as it goes.
func (d *drawing) drawFalling(p painter) {
	cell, progress := d.view.Last.Cell, d.fall.Progress(d.scene)
	seat, _ := grid.Owner(d.view.Rows[cell.Row][cell.Col])
	cell.Row = int(progress * (1 + progress) / 2 * float64(cell.Row+1))
	if d.geometry.Shows(cell) {
		p.disc(d.geometry.Square(cell), seat, resting)
	}
}
