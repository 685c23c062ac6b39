package tictactoe

import (
	"image"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// The heights of square from which a symbol is drawn in strokes: of blocks, and of ASCII letters.
const (
	artHeight   = 3
	hatchHeight = 7
)

func (f *field) drawSquare(c *canvas.Canvas, colours *palette, s spot) {
	t := f.scene.Theme
	ground, ink := canvas.Style{BG: colours.tiles[0]}, canvas.Style{FG: t.Seat(s.seat)}
	narrow := s.square.Dx() < 3 || s.taken && s.square.Dx() == 3 && wide(f.symbols[s.seat])
	switch {
	case s.winning && t.Mono, s.cursor && narrow && colours.wire:
		ground = canvas.Style{FG: ink.FG, Attr: canvas.Reverse}
	case s.winning:
		ground.BG, ink.FG = ink.FG, t.OnAccent
	case s.cursor:
		ground.BG = colours.cursor
	case s.last:
		ground.BG = colours.last
	case s.echo:
		ground.BG = colours.echo
	case !f.layout.spaced:
		ground.BG = colours.tiles[(s.Col+s.Row)%2]
	}
	c.Fill(s.square, ground)
	if colours.wire && f.layout.spaced {
		f.drawRules(c, s)
	}

	if s.last && narrow {
		ink.Attr = canvas.Underline
	}
	full := s.taken && s.square.Dy() == 2 && !t.ASCII // the symbol leaves no room for marks beside it
	switch {
	case full && colours.wire && (s.cursor || s.last && !s.winning):
		f.drawSymbol(c, board.Face(s.square), s.seat, ink)
	case s.taken:
		f.drawSymbol(c, s.square, s.seat, ink)
	case s.cursor && f.scene.CanAct && !colours.wire && s.square.Dy() >= artHeight:
		f.drawSymbol(c, s.square, f.scene.Seat, canvas.Style{FG: colours.ghost})
	case colours.wire && !f.layout.spaced:
		c.Centre(board.Face(s.square), t.Glyph("·", "."), canvas.Style{FG: t.Border})
	}

	switch pointer := (canvas.Style{FG: colours.pointer, Attr: canvas.Bold}); {
	case narrow, full && !colours.wire:
	case s.cursor && s.square.Dy() > 1 && !t.ASCII:
		board.Corners(c, s.square, pointer)
	case s.cursor:
		board.Bracket(c, board.Face(s.square), '[', ']', pointer)
	case s.last && colours.wire && !s.winning:
		board.Bracket(c, board.Face(s.square), '(', ')', canvas.Style{FG: ink.FG})
	}
}

func (f *field) drawSymbol(c *canvas.Canvas, square image.Rectangle, seat game.Seat, ink canvas.Style) {
	symbol := f.symbols[seat]
	figure, drawn := art[symbol]
	switch t := f.scene.Theme; {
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

// drawRules draws the lines to the right of a square and below it, which make the # of a game on paper.
func (f *field) drawRules(c *canvas.Canvas, s spot) {
	t, end := f.scene.Theme, s.square.Max
	style, right, below := canvas.Style{FG: t.Faint}, s.Col < f.layout.size-1, s.Row < f.layout.size-1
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
