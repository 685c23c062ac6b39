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

func (e *editorPage) Draw() *canvas.Canvas {
	c := e.geometry.Canvas(e.Theme)
	e.drawSquares(c, &e.geometry)
	if e.CanAct {
		e.drawTrail(c)
	}
	for cell, letter := range e.view.Board.Tiles() {
		if e.geometry.Shows(cell) {
			e.drawPlaced(c, cell, letter)
		}
	}
	if e.CanAct {
		e.drawCursor(c)
		e.geometry.Pinpoint(c, e.Theme)
	}
	e.drawOwnRack(c)
	if !e.heading.Empty() {
		e.drawHeading(c)
		e.drawFooter(c)
	}
	return c
}

// drawTrail shades the squares that the spare tiles would cover.
func (e *editorPage) drawTrail(c *canvas.Canvas) {
	for i := range len(e.view.Spare) {
		if cell := e.direction.Step(e.geometry.Cursor(), i); e.geometry.Shows(cell) && e.palette.trail != 0 {
			c.Fill(e.geometry.Square(cell), canvas.Style{BG: e.palette.trail})
		}
	}
}

func (e *editorPage) drawPlaced(c *canvas.Canvas, cell grid.Cell, letter byte) {
	square := e.geometry.Square(cell)
	if e.fault == nil || !slices.Contains(e.fault.Cells, cell) {
		e.drawTile(c, square, letter, e.styleOf(e.view.Hand, cell), parity(cell))
		return
	}
	e.drawTile(c, square, letter, e.palette.faulty, parity(cell))
	flank(c, square, "", "!", canvas.Style{FG: e.palette.faulty.ink, Attr: canvas.Bold})
}

// drawCursor draws the cursor, with an arrow that shows the direction of typing.
func (e *editorPage) drawCursor(c *canvas.Canvas) {
	cell := e.geometry.Cursor()
	square, ink := e.geometry.Square(cell), canvas.Style{FG: e.palette.accented.ink, Attr: canvas.Bold}
	if letter := e.view.Board.At(cell); letter != 0 {
		e.drawTile(c, square, letter, e.palette.accented, 0)
		flank(c, square, "[", e.arrow(), ink)
		return
	}
	ink.FG = 0 // The terminal's own text colour is the most legible on an empty square.
	c.Centre(square, "["+e.arrow()+"]", ink)
}

func (e *editorPage) arrow() string {
	if e.direction == crossword.Down {
		return e.Theme.Glyph("↓", "v")
	}
	return e.Theme.Glyph("→", ">")
}

// drawOwnRack draws the player's rack. It highlights the newest tile until that is placed. After a "go" that was
// refused because tiles were left over, it highlights those too.
func (e *editorPage) drawOwnRack(c *canvas.Canvas) {
	hand, newest := e.view.Hand, e.view.Count-1
	spare := e.palette.lit
	if e.fault != nil && len(e.fault.Cells) == 0 {
		spare = e.palette.faulty
	}
	if e.view.Count == tiles.FirstCount || !isSpare(hand, newest) {
		e.drawRack(c, e.rack, hand, len(hand.Rack), spare)
		return
	}
	e.drawRack(c, e.rack, hand, newest, spare)
	slot := e.rack.slot(newest)
	toGo := 1 - e.slideIn.Progress(e.Scene)
	slot = slot.Add(image.Pt(int(toGo*toGo*float64(c.Width()-slot.Min.X)), 0))
	fresh := e.palette.accented
	if e.heading.Empty() {
		fresh.attr |= canvas.Underline
	} else {
		c.Centre(canvas.Row(slot, slot.Min.Y-1), "new", canvas.Style{FG: e.Theme.Accent, Attr: canvas.Bold})
	}
	e.drawTile(c, slot, hand.Rack[newest], fresh, 0)
}

func (e *editorPage) drawHeading(c *canvas.Canvas) {
	e.drawRound(c, e.heading.Min)
	if e.CanAct {
		direction := fmt.Sprintf("%s %s", e.direction, e.arrow())
		c.Text(e.heading.Max.X-ansi.StringWidth(direction), e.heading.Min.Y, direction, canvas.Style{FG: e.Theme.Accent})
	}
}

func (e *editorPage) drawFooter(c *canvas.Canvas) {
	line := image.Rect(e.heading.Min.X, e.button.Min.Y, e.button.Min.X-1, e.button.Max.Y)
	if len(e.view.Words) == 0 && e.CanAct {
		c.Text(line.Min.X, line.Min.Y, "Type a word from these tiles.", canvas.Style{FG: e.Theme.Faint})
	}
	e.drawWords(c, line, e.view.Words)
	button := e.palette.dim
	if e.view.Fault == nil {
		button = e.palette.complete
	}
	style := canvas.Style{FG: button.ink, BG: button.face[1], Attr: button.attr}
	c.Text(e.button.Min.X, e.button.Min.Y, buttonLabel, style)
}
