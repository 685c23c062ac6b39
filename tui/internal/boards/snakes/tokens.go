package snakes

import (
	"image"
	"strconv"

	"arcade/internal/game"
	"arcade/tui/internal/canvas"
)

var pawn = canvas.NewSprite(
	"  #  ",
	" ### ",
	" ### ",
	"  #  ",
	" ### ",
	"#####",
)

func (d *drawing) drawTokens(c *canvas.Canvas) {
	for seat := range game.Seat(len(d.view.Positions)) {
		switch p := d.tokenPosition(seat); {
		case d.view.Retired[seat] || p.towards != 0:
		case p.cell == 0:
			d.drawToken(c, d.startSlot(seat), seat)
		default:
			d.drawOccupied(c, p.cell)
		}
	}
	for seat := range game.Seat(len(d.view.Positions)) {
		if p := d.tokenPosition(seat); p.towards != 0 {
			size := image.Pt(min(d.layout.square.X, 7), max(d.layout.square.Y-1, 1))
			corner := characterAt(d.layout.route(p.cell, p.towards).at(p.fraction)).Add(d.layout.origin).Sub(size.Div(2))
			d.drawToken(c, image.Rectangle{corner, corner.Add(size)}, seat)
		}
	}
}

func (d *drawing) restingOn(n int) []game.Seat {
	var seats []game.Seat
	for seat := range game.Seat(len(d.view.Positions)) {
		if !d.view.Retired[seat] && d.tokenPosition(seat) == (tokenPosition{cell: n}) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// drawOccupied gives a whole square to the tokens on it, so that they are easy to find among the snakes.
func (d *drawing) drawOccupied(c *canvas.Canvas, n int) {
	square, seats := d.layout.squareOf(n).Add(d.layout.origin), d.restingOn(n)
	if square.Dy() > 1 {
		c.Fill(square, d.backdrop.highlight)
		c.Text(square.Min.X, square.Min.Y, strconv.Itoa(n), d.backdrop.highlight)
		square.Min.Y++
	}
	if d.layout.cramped() && len(seats) == 1 { // There is room for the number beside one token.
		c.Fill(square, d.tokenStyle(seats[0]))
		c.Text(square.Min.X, square.Min.Y, strconv.Itoa(n), d.tokenStyle(seats[0]))
		square.Min.X = square.Max.X - 1
	}
	square.Max.X = max(square.Max.X, square.Min.X+len(seats))
	for i, seat := range seats {
		d.drawToken(c, subdivide(square, i, len(seats)), seat)
	}
}

// subdivide divides an area into count parts and returns one of them. The parts lie in one row, or in two if there
// are more than two parts and the height is even.
func subdivide(area image.Rectangle, index, count int) image.Rectangle {
	across, down := count, 1
	if count > 2 && area.Dy()%2 == 0 {
		across, down = 2, 2
	}
	col, row := index%across, index/across
	width, height := area.Dx(), area.Dy()
	return image.Rect(col*width/across, row*height/down, (col+1)*width/across, (row+1)*height/down).Add(area.Min)
}

func (d *drawing) drawToken(c *canvas.Canvas, area image.Rectangle, seat game.Seat) {
	if area.Empty() {
		return
	}
	t, style := d.scene.Theme, d.tokenStyle(seat)
	c.Fill(area, style)
	if area.Dx() >= pawn.Size().X+2 && 2*area.Dy() >= pawn.Size().Y && !t.ASCII && !t.Mono {
		area.Min.Y = area.Max.Y - pawn.Size().Y/2
		c.Stamp(area, pawn, style.FG)
		area.Min.Y, style.FG, style.BG = area.Max.Y-1, style.BG, style.FG
	}
	c.Centre(area, d.symbol(seat), style)
}

func (d *drawing) symbol(seat game.Seat) string {
	symbols := []rune(d.scene.Theme.Glyph("●▲■◆", "ABCD"))
	return string(symbols[int(seat)%len(symbols)])
}

func (d *drawing) tokenStyle(seat game.Seat) canvas.Style {
	t := d.scene.Theme
	if t.Mono {
		return d.backdrop.highlight
	}
	return canvas.Style{FG: t.OnAccent, BG: t.Seat(seat), Attr: canvas.Bold}
}
