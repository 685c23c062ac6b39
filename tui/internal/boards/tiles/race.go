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
	raceHeading = 2 // lines
	laneHeight  = 4 // a name, a row of tiles with their lips, and a gap
	widestRace  = 5 * tiles.LastCount
)

// race is the watchers' page: how far each player is, with every tile face down.
type race struct{ still }

func (r *race) Draw() *canvas.Canvas {
	seats, width := len(r.view.Placed), min(r.Width-2*r.indent(), widestRace)
	if height := raceHeading + seats*laneHeight - 1; height <= r.Height && width >= wholeWidth {
		c := canvas.New(width-width%tiles.LastCount, height)
		r.drawRound(c, image.Point{})
		for seat := range seats {
			r.drawLane(c, raceHeading+seat*laneHeight, game.Seat(seat))
		}
		return c
	}
	room := max(r.Height-raceHeading, 1)
	columns := (seats + room - 1) / room
	rows, pitch := (seats+columns-1)/columns, (width+1)/columns
	c := canvas.New(width, min(raceHeading+rows, r.Height))
	r.drawRound(c, image.Point{})
	for seat := range seats {
		at := image.Pt(seat/rows*pitch, raceHeading+seat%rows)
		r.drawBar(c, image.Rectangle{at, at.Add(image.Pt(pitch-1, 1))}, game.Seat(seat))
	}
	return c
}

// drawLane gives a player a whole rack, when there are few enough.
func (r *race) drawLane(c *canvas.Canvas, y int, seat game.Seat) {
	placed, ink := r.view.Placed[seat], r.Theme.Seat(seat)
	x := c.Text(0, y, r.name(seat, account.MaxNameWidth), canvas.Style{FG: ink, Attr: canvas.Bold})
	for range r.view.Calls[seat] {
		x = c.Text(x+1, y, r.Theme.Glyph("★", "*"), canvas.Style{FG: ink})
	}
	note := fmt.Sprintf("%d of %d placed", placed, r.view.Count)
	c.Text(c.Width()-len(note), y, note, canvas.Style{FG: r.Theme.Faint})

	slots := newRack(image.Rect(0, y+1, c.Width(), y+3), tiles.LastCount)
	for i := range tiles.LastCount {
		switch {
		case i < placed:
			r.drawTile(c, slots.slot(i), ' ', r.palette.lit, i%2)
		case i < r.view.Count:
			r.drawTile(c, slots.slot(i), '?', r.palette.dim, i%2)
		default:
			c.Centre(slots.slot(i), r.Theme.Glyph("·", "."), canvas.Style{FG: r.Theme.Border})
		}
	}
}

func (r *race) drawBar(c *canvas.Canvas, line image.Rectangle, seat game.Seat) {
	const shortestBar = 5
	width := min(line.Dx()/2, account.MaxNameWidth+1)
	if line.Dx()-width < len("15 ")+shortestBar { // the name needs the room more
		width = line.Dx() - len("15")
	}
	c.Text(line.Min.X, line.Min.Y, r.name(seat, width-1), canvas.Style{FG: r.Theme.Seat(seat)})
	line.Min.X += width
	r.drawProgress(c, line, seat)
}
