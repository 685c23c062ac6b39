package snakes

import (
	"image"
	"slices"

	"arcade/internal/game"
	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
)

// drawTray shows the last roll and whose it was, the die in use, and where tokens wait to start.
func (d *drawing) drawTray(c *canvas.Canvas) {
	tray := d.layout.tray
	if tray.Empty() {
		return
	}
	if tray.Dy() == 1 {
		d.drawStrip(c, tray)
		return
	}
	line := func(y int) image.Rectangle { return canvas.Row(tray, y) }
	y := d.drawDie(c, tray)
	if tray.Dy() > rules.Side {
		y++
	}
	if d.view.Trip != nil {
		d.drawToken(c, middle(line(y), 3), d.view.Trip.Seat)
	}
	name, style := d.dieName(tray.Dx())
	c.Centre(line(y+2), name, style)

	faint, waiting := canvas.Style{FG: d.scene.Theme.Faint}, line(d.pen().Min.Y-1)
	if d.view.Dice != rules.FairDie && tray.Dx() >= rules.Faces && y+4 < waiting.Min.Y {
		c.Centre(line(y+3), d.odds(), style)
		c.Centre(line(y+4), "123456", faint)
	}
	if len(d.restingOn(0)) > 0 && y+2 < waiting.Min.Y {
		c.Centre(waiting, fitting(tray.Dx(), "start", "off"), faint)
	}
}

// drawStrip is the tray on one line.
func (d *drawing) drawStrip(c *canvas.Canvas, strip image.Rectangle) {
	face := strip
	face.Min.X = face.Max.X - 3
	d.drawDigit(c, face)
	name, style := d.dieName(strip.Dx())
	x := face.Min.X - 1 - len(name)
	c.Text(x, strip.Min.Y, name, style)
	if d.view.Dice != rules.FairDie && x-1-rules.Faces > d.pen().Max.X {
		c.Text(x-1-rules.Faces, strip.Min.Y, d.odds(), style)
	}
}

func (d *drawing) dieName(width int) (string, canvas.Style) {
	warning := canvas.Style{FG: d.scene.Theme.Bad}
	switch d.view.Dice {
	case rules.FairDie:
		return fitting(width, "fair die", "fair"), canvas.Style{FG: d.scene.Theme.Faint}
	case rules.LoadedDie:
		return fitting(width, "loaded die", "loaded", "bias"), warning
	default:
		return fitting(width, "weighted die", "biased", "bias"), warning
	}
}

// fitting is the first of the wordings that fits a width, or else the last.
func fitting(width int, wordings ...string) string {
	for len(wordings) > 1 && len(wordings[0]) > width {
		wordings = wordings[1:]
	}
	return wordings[0]
}

// odds is a bar for each face.
func (d *drawing) odds() string {
	bars := []rune(d.scene.Theme.Glyph(" ▁▂▃▄▅▆▇", " _.-=+*#"))
	most, chart := slices.Max(d.view.Weights[:]), []rune{}
	for _, weight := range d.view.Weights {
		chart = append(chart, bars[(weight*(len(bars)-1)+most-1)/most])
	}
	return string(chart)
}

// pen is where tokens wait to start.
func (d *drawing) pen() image.Rectangle {
	pen := d.layout.tray
	if pen.Dy() <= 1 {
		pen.Max.X = 3 * len(d.view.Positions)
		return pen
	}
	rows, height := (len(d.view.Positions)+1)/2, 1
	if pen.Dx() >= wideTray-1 {
		height = pawn.Size().Y / 2
	}
	pen.Min.Y = pen.Max.Y - rows*height
	return middle(pen, pen.Dx()&^1)
}

// waitingPlace is a seat's own part of the pen.
func (d *drawing) waitingPlace(seat game.Seat) image.Rectangle {
	return part(d.pen(), int(seat), len(d.view.Positions))
}

// middle narrows an area to a width.
func middle(area image.Rectangle, width int) image.Rectangle {
	area.Min.X += (area.Dx() - width) / 2
	area.Max.X = area.Min.X + width
	return area
}
