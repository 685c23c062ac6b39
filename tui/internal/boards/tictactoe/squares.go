package tictactoe

import (
	"image"
	"strconv"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// From these heights of square a symbol is drawn large: with block characters, and in ASCII with repeated letters.
const (
	artHeight   = 3
	hatchHeight = 7
)

func (d *drawing) drawSquare(c *canvas.Canvas, colours *palette, s cellLook) {
	t := d.scene.Theme
	background, ink := canvas.Style{BG: colours.tiles[0]}, canvas.Style{FG: t.Seat(s.seat)}
	narrow := s.square.Dx() < 3 || s.taken && s.square.Dx() == 3 && wide(d.symbols[s.seat])
	switch {
	case s.winning && t.Mono, s.cursor && narrow && colours.lineArt:
		background = canvas.Style{FG: ink.FG, Attr: canvas.Reverse}
	case s.winning:
		background.BG, ink.FG = ink.FG, t.OnAccent
	case s.cursor:
		background.BG = colours.cursor
	case s.last:
		background.BG = colours.last
	case s.aligned:
		background.BG = colours.aligned
	case !d.layout.spaced:
		background.BG = colours.tiles[(s.Col+s.Row)%2]
	}
	c.Fill(s.square, background)
	if colours.lineArt && d.layout.spaced {
		d.drawGridLines(c, s)
	}

	if s.last && narrow {
		ink.Attr = canvas.Underline
	}
	// On a square two lines high, the symbol leaves no room for brackets beside it.
	full := s.taken && s.square.Dy() == 2 && !t.ASCII
	switch {
	case full && colours.lineArt && (s.cursor || s.last && !s.winning):
		d.drawSymbol(c, board.Face(s.square), s.seat, ink)
	case s.taken:
		d.drawSymbol(c, s.square, s.seat, ink)
	case s.cursor && d.scene.CanAct && !colours.lineArt && s.square.Dy() >= artHeight:
		d.drawSymbol(c, s.square, d.scene.Seat, canvas.Style{FG: colours.preview})
	case colours.lineArt && !d.layout.spaced:
		c.Centre(board.Face(s.square), t.Glyph("·", "."), canvas.Style{FG: t.Border})
	}

	if d.view.HasNumbers() && d.scene.Playing() && !s.taken && !s.cursor && s.square.Dy() >= artHeight {
		c.Centre(board.Face(s.square), strconv.Itoa(s.Row*d.layout.size+s.Col+1), canvas.Style{FG: t.Faint})
	}

	pointer := canvas.Style{FG: colours.pointer, Attr: canvas.Bold}
	switch {
	case narrow, full && !colours.lineArt:
	case s.cursor && s.square.Dy() > 1 && !t.ASCII:
		board.Corners(c, s.square, pointer)
	case s.cursor:
		board.Bracket(c, board.Face(s.square), '[', ']', pointer)
	case s.last && colours.lineArt && !s.winning:
		board.Bracket(c, board.Face(s.square), '(', ')', canvas.Style{FG: ink.FG})
	}
}

func (d *drawing) drawSymbol(c *canvas.Canvas, square image.Rectangle, seat game.Seat, ink canvas.Style) {
	symbol := d.symbols[seat]
	figure, drawn := largeSymbols[symbol]
	switch t := d.scene.Theme; {
	case square.Dy() == 1:
	case t.ASCII && drawn && square.Dy() >= hatchHeight:
		c.Hatch(square, figure.large, rune(symbol[0]), ink)
		return
	case t.ASCII && figure.ascii != nil && square.Dy() >= artHeight:
		c.Block(square, figure.ascii, ink)
		return
	case t.ASCII:
	case drawn && square.Dy() < artHeight:
		c.Block(square, figure.small[:], ink)
		return
	case drawn && square.Dy() == artHeight:
		c.Stamp(square, figure.medium, ink.FG)
		return
	case drawn:
		c.Trace(square, figure.large, ink)
		return
	case square.Dy() >= artHeight:
		c.Trace(square, badge, ink)
		ink.Attr |= canvas.Reverse
	}
	ink.Attr |= canvas.Bold
	c.Centre(board.Face(square), symbol, ink)
}

// drawGridLines draws the lines to the right of a square and below it, which make the # of a game on paper.
func (d *drawing) drawGridLines(c *canvas.Canvas, s cellLook) {
	t, end := d.scene.Theme, s.square.Max
	style, right, below := canvas.Style{FG: t.Faint}, s.Col < d.layout.size-1, s.Row < d.layout.size-1
	for y := s.square.Min.Y; y < end.Y && right; y++ {
		c.Text(end.X, y, t.Glyph("│", "|"), style)
	}
	for x := s.square.Min.X; x < end.X && below; x++ {
		c.Text(x, end.Y, t.Glyph("─", "-"), style)
	}
	if right && below {
		c.Text(end.X, end.Y, t.Glyph("┼", "+"), style)
	}
}
