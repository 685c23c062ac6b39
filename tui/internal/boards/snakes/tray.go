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
		d.drawToken(c, centred(line(y), 3), d.view.Trip.Seat)
	}
	name, style := d.dieName(tray.Dx())
	c.Centre(line(y+2), name, style)

	faint, waiting := canvas.Style{FG: d.scene.Theme.Faint}, line(d.startArea().Min.Y-1)
	if d.view.Dice != rules.FairDie && tray.Dx() >= rules.Faces && y+4 < waiting.Min.Y {
		c.Centre(line(y+3), d.oddsChart(), style)
		c.Centre(line(y+4), "123456", faint)
	}
	if len(d.restingOn(0)) > 0 && y+2 < waiting.Min.Y {
		c.Centre(waiting, firstThatFits(tray.Dx(), "start", "off"), faint)
	}
}

// drawStrip draws a tray that is only one line high.
func (d *drawing) drawStrip(c *canvas.Canvas, strip image.Rectangle) {
	face := strip
	face.Min.X = face.Max.X - 3
	d.drawDigit(c, face)
	name, style := d.dieName(strip.Dx())
	x := face.Min.X - 1 - len(name)
	c.Text(x, strip.Min.Y, name, style)
	if d.view.Dice != rules.FairDie && x-1-rules.Faces > d.startArea().Max.X {
		c.Text(x-1-rules.Faces, strip.Min.Y, d.oddsChart(), style)
	}
}

func (d *drawing) dieName(width int) (string, canvas.Style) {
	warning := canvas.Style{FG: d.scene.Theme.Bad}
	switch d.view.Dice {
	case rules.FairDie:
		return firstThatFits(width, "fair die", "fair"), canvas.Style{FG: d.scene.Theme.Faint}
	case rules.LoadedDie:
		return firstThatFits(width, "loaded die", "loaded", "bias"), warning
	default:
		return firstThatFits(width, "weighted die", "biased", "bias"), warning
	}
}

// firstThatFits returns the first of the wordings that fits a width, or the last if none does.
func firstThatFits(width int, wordings ...string) string {
	for len(wordings) > 1 && len(wordings[0]) > width {
		wordings = wordings[1:]
	}
	return wordings[0]
}

// oddsChart returns a bar chart of the die's weights, with one character for each face.
func (d *drawing) oddsChart() string {
	bars := []rune(d.scene.Theme.Glyph(" ▁▂▃▄▅▆▇", " _.-=+*#"))
	most, chart := slices.Max(d.view.Weights[:]), []rune{}
	for _, weight := range d.view.Weights {
		chart = append(chart, bars[(weight*(len(bars)-1)+most-1)/most])
	}
	return string(chart)
}

// startArea returns the part of the tray where tokens wait before their first move.
func (d *drawing) startArea() image.Rectangle {
	area := d.layout.tray
	if area.Dy() <= 1 {
		area.Max.X = 3 * len(d.view.Positions)
		return area
	}
	rows, height := (len(d.view.Positions)+1)/2, 1
	if area.Dx() >= wideTray-1 {
		height = pawn.Size().Y / 2
	}
	area.Min.Y = area.Max.Y - rows*height
	return centred(area, area.Dx()&^1)
}

// startSlot returns a seat's own part of the start area.
func (d *drawing) startSlot(seat game.Seat) image.Rectangle {
	return subdivide(d.startArea(), int(seat), len(d.view.Positions))
}

// centred narrows an area to a width, keeping its centre.
func centred(area image.Rectangle, width int) image.Rectangle {
	area.Min.X += (area.Dx() - width) / 2
	area.Max.X = area.Min.X + width
	return area
}
