package tiles

import (
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game/grid"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/tui/internal/canvas"
)

const buttonLabel = "  GO  "

func (d *desk) Draw() *canvas.Canvas {
	c := d.geometry.Canvas(d.Theme)
	d.drawFelt(c, &d.geometry)
	if d.CanAct {
		d.drawTrail(c)
	}
	for cell, letter := range d.view.Board.Tiles() {
		if d.geometry.Shows(cell) {
			d.drawPlaced(c, cell, letter)
		}
	}
	if d.CanAct {
		d.drawCursor(c)
		d.geometry.Pinpoint(c, d.Theme)
	}
	d.drawOwnRack(c)
	if !d.heading.Empty() {
		d.drawHeading(c)
		d.drawFooting(c)
	}
	return c
}

// drawTrail shades the squares that the spare tiles would cover.
func (d *desk) drawTrail(c *canvas.Canvas) {
	for i := range len(d.view.Spare) {
		if cell := d.direction.Step(d.geometry.Cursor(), i); d.geometry.Shows(cell) && d.palette.trail != 0 {
			c.Fill(d.geometry.Square(cell), canvas.Style{BG: d.palette.trail})
		}
	}
}

func (d *desk) drawPlaced(c *canvas.Canvas, cell grid.Cell, letter byte) {
	square := d.geometry.Square(cell)
	if d.blame == nil || !slices.Contains(d.blame.Cells, cell) {
		d.drawTile(c, square, letter, d.finishOf(d.view.Hand, cell), parity(cell))
		return
	}
	d.drawTile(c, square, letter, d.palette.blamed, parity(cell))
	flank(c, square, "", "!", canvas.Style{FG: d.palette.blamed.ink, Attr: canvas.Bold})
}

// drawCursor points the way in which typing goes.
func (d *desk) drawCursor(c *canvas.Canvas) {
	cell := d.geometry.Cursor()
	square, ink := d.geometry.Square(cell), canvas.Style{FG: d.palette.accented.ink, Attr: canvas.Bold}
	if letter := d.view.Board.At(cell); letter != 0 {
		d.drawTile(c, square, letter, d.palette.accented, 0)
		flank(c, square, "[", d.arrow(), ink)
		return
	}
	ink.FG = 0 // the terminal's own ink reads best on felt
	c.Centre(square, "["+d.arrow()+"]", ink)
}

func (d *desk) arrow() string {
	if d.direction == crossword.Down {
		return d.Theme.Glyph("↓", "v")
	}
	return d.Theme.Glyph("→", ">")
}

// drawOwnRack marks the newest tile until it is placed, and every spare tile after a call that came too late.
func (d *desk) drawOwnRack(c *canvas.Canvas) {
	hand, newest := d.view.Hand, d.view.Count-1
	spare := d.palette.lit
	if d.blame != nil && len(d.blame.Cells) == 0 {
		spare = d.palette.blamed
	}
	if d.view.Count == tiles.FirstCount || !isSpare(hand, newest) {
		d.drawRack(c, d.rack, hand, len(hand.Rack), spare)
		return
	}
	d.drawRack(c, d.rack, hand, newest, spare)
	slot := d.rack.slot(newest)
	toGo := 1 - d.arrival.Progress(d.Scene)
	slot = slot.Add(image.Pt(int(toGo*toGo*float64(c.Width()-slot.Min.X)), 0))
	fresh := d.palette.accented
	if d.heading.Empty() {
		fresh.attr |= canvas.Underline
	} else {
		c.Centre(canvas.Row(slot, slot.Min.Y-1), "new", canvas.Style{FG: d.Theme.Accent, Attr: canvas.Bold})
	}
	d.drawTile(c, slot, hand.Rack[newest], fresh, 0)
}

func (d *desk) drawHeading(c *canvas.Canvas) {
	d.drawRound(c, d.heading.Min)
	if d.CanAct {
		way := fmt.Sprintf("%s %s", d.direction, d.arrow())
		c.Text(d.heading.Max.X-ansi.StringWidth(way), d.heading.Min.Y, way, canvas.Style{FG: d.Theme.Accent})
	}
}

func (d *desk) drawFooting(c *canvas.Canvas) {
	line := image.Rect(d.heading.Min.X, d.button.Min.Y, d.button.Min.X-1, d.button.Max.Y)
	if len(d.view.Words) == 0 && d.CanAct {
		c.Text(line.Min.X, line.Min.Y, "Type a word from these tiles.", canvas.Style{FG: d.Theme.Faint})
	}
	d.drawWords(c, line, d.view.Words)
	button := d.palette.dim
	if d.view.Fault == nil {
		button = d.palette.complete
	}
	c.Text(d.button.Min.X, d.button.Min.Y, buttonLabel, canvas.Style{FG: button.ink, BG: button.face[1], Attr: button.attr})
}
