package tiles

import (
	"fmt"
	"image"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/tui/internal/canvas"
)

const (
	headingHeight    = 2 // lines
	laneHeight       = 4 // a name, two lines of tiles, and a gap
	maxProgressWidth = 5 * tiles.LastCount
)

// progressPage is the watchers' page. It shows how far each player has got, with every tile face down.
type progressPage struct{ staticPage }

func (p *progressPage) Draw() *canvas.Canvas {
	seats, width := len(p.view.Placed), min(p.Width-2*p.indent(), maxProgressWidth)
	if height := headingHeight + seats*laneHeight - 1; height <= p.Height && width >= fullWidth {
		c := canvas.New(width-width%tiles.LastCount, height)
		p.drawRound(c, image.Point{})
		for seat := range seats {
			p.drawLane(c, headingHeight+seat*laneHeight, game.Seat(seat))
		}
		return c
	}
	room := max(p.Height-headingHeight, 1)
	columns := (seats + room - 1) / room
	rows, pitch := (seats+columns-1)/columns, (width+1)/columns
	c := canvas.New(width, min(headingHeight+rows, p.Height))
	p.drawRound(c, image.Point{})
	for seat := range seats {
		at := image.Pt(seat/rows*pitch, headingHeight+seat%rows)
		p.drawBar(c, image.Rectangle{at, at.Add(image.Pt(pitch-1, 1))}, game.Seat(seat))
	}
	return c
}

// drawLane draws a player's progress as a whole rack of tiles. It is used when there is room for one for every
// player.
func (p *progressPage) drawLane(c *canvas.Canvas, y int, seat game.Seat) {
	placed, ink := p.view.Placed[seat], p.Theme.Seat(seat)
	x := c.Text(0, y, p.name(seat, account.MaxNameWidth), canvas.Style{FG: ink, Attr: canvas.Bold})
	for range p.view.Calls[seat] {
		x = c.Text(x+1, y, p.Theme.Glyph("★", "*"), canvas.Style{FG: ink})
	}
	note := fmt.Sprintf("%d of %d placed", placed, p.view.Count)
	c.Text(c.Width()-len(note), y, note, canvas.Style{FG: p.Theme.Faint})

	slots := newRack(image.Rect(0, y+1, c.Width(), y+3), tiles.LastCount)
	for i := range tiles.LastCount {
		switch {
		case i < placed:
			p.drawTile(c, slots.slot(i), ' ', p.palette.lit, i%2)
		case i < p.view.Count:
			p.drawTile(c, slots.slot(i), '?', p.palette.dim, i%2)
		default:
			c.Centre(slots.slot(i), p.Theme.Glyph("·", "."), canvas.Style{FG: p.Theme.Border})
		}
	}
}

func (p *progressPage) drawBar(c *canvas.Canvas, line image.Rectangle, seat game.Seat) {
	const shortestBar = 5
	width := min(line.Dx()/2, account.MaxNameWidth+1)
	if line.Dx()-width < len("15 ")+shortestBar { // There is no room for both, so the name wins over the bar.
		width = line.Dx() - len("15")
	}
	c.Text(line.Min.X, line.Min.Y, p.name(seat, width-1), canvas.Style{FG: p.Theme.Seat(seat)})
	line.Min.X += width
	p.drawProgress(c, line, seat)
}
