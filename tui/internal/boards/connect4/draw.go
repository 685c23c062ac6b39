package connect4

import (
	"image"
	"slices"

	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
	"arcade/tui/internal/canvas"
)

func (r *rack) Draw() *canvas.Canvas {
	c := r.geometry.Canvas(r.scene.Theme)
	p := painter{c, r.scene.Theme, palettes(r.scene.Theme)}
	if r.scene.Playing() && r.headroom > 0 {
		r.drawHover(p)
	}
	r.drawFrame(p)
	falling := r.Animating()
	for cell, square := range r.geometry.Visible() {
		seat, taken := grid.Owner(r.view.Rows[cell.Row][cell.Col])
		last := r.view.Last != nil && r.view.Last.Cell == cell
		switch {
		case !taken || last && falling:
			p.hole(square)
		case !falling && slices.Contains(r.view.Winning, grid.Point{Cell: cell}):
			p.disc(square, seat, winning)
		case last && !r.scene.Preview:
			p.disc(square, seat, latest)
		default:
			p.disc(square, seat, resting)
		}
	}
	if falling {
		r.drawFalling(p)
	}
	return c
}

// drawHover draws the viewer's next disc over the cursor's column.
// It stays whoever's turn it is, so that a move changes few cells.
func (r *rack) drawHover(p painter) {
	square := r.geometry.Square(r.geometry.Cursor())
	square = square.Sub(image.Pt(0, square.Min.Y))
	// With little headroom the frame hides the rest, as if the disc were held in its slot. A mere sliver gives way to a smaller disc.
	if p.wire || r.headroom < square.Dy()/2 {
		square.Max.Y = r.headroom
	}
	p.disc(square, r.scene.Seat, resting)
}

func (r *rack) drawFrame(p painter) {
	frame := r.geometry.Framed()
	base := image.Rect(frame.Min.X, frame.Max.Y, frame.Max.X, frame.Max.Y+1)
	p.Fill(base, canvas.Style{BG: p.base})
	p.Fill(frame, canvas.Style{BG: p.frame})
	if !p.wire {
		p.corner(frame.Min.X, frame.Min.Y, '▟')
		p.corner(frame.Max.X-1, frame.Min.Y, '▙')
	}
	for cell, square := range r.geometry.Visible() {
		for y := square.Min.Y; y < square.Max.Y && p.wire; y++ {
			p.Text(square.Min.X-1, y, p.theme.Glyph("│", "|"), canvas.Style{FG: p.theme.Faint})
			p.Text(square.Max.X, y, p.theme.Glyph("│", "|"), canvas.Style{FG: p.theme.Faint})
		}
		if square.Max.Y == frame.Max.Y {
			r.drawNumber(p, cell.Col, image.Rect(square.Min.X, base.Min.Y, square.Max.X, base.Max.Y))
		}
	}
}

// corner rounds a corner of the frame off.
func (p painter) corner(x, y int, glyph rune) {
	p.Fill(image.Rect(x, y, x+1, y+1), canvas.Style{})
	p.Set(x, y, glyph, canvas.Style{FG: p.frame})
}

// drawNumber picks out the cursor's column if there is no room for a disc to hover over it.
func (r *rack) drawNumber(p painter, col int, area image.Rectangle) {
	style := canvas.Style{FG: p.number}
	if r.scene.Playing() && r.headroom == 0 && col == r.geometry.Cursor().Col {
		style = canvas.Style{FG: p.discs[r.scene.Seat].face, BG: p.ink, Attr: canvas.Reverse}
		p.Fill(area, style)
	}
	p.Centre(area, string(connect4.Move(col)), style)
}

// drawFalling shows the last disc through the hole that it is passing. It gathers speed as it goes.
func (r *rack) drawFalling(p painter) {
	cell, progress := r.view.Last.Cell, r.fall.Progress(r.scene)
	seat, _ := grid.Owner(r.view.Rows[cell.Row][cell.Col])
	cell.Row = int(progress * (1 + progress) / 2 * float64(cell.Row+1))
	if r.geometry.Shows(cell) {
		p.disc(r.geometry.Square(cell), seat, resting)
	}
}
