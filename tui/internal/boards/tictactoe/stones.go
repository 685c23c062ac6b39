package tictactoe

import (
	"image"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// stone is a seat's piece on a go board. X and O are the black and the white stone. Any other seat's stone has its
// symbol written on it.
type stone struct {
	glyph       string // the whole stone, in one line
	label       string // what is written on a round one
	colour, ink theme.Colour
	lettered    bool
}

func (d *drawing) stone(seat game.Seat) stone {
	t, colours := d.scene.Theme, palettes(d.scene.Theme)
	switch symbol := d.symbols[seat]; {
	case symbol == "X":
		return stone{glyph: t.Glyph("●", "X"), colour: colours.black, ink: colours.white}
	case symbol == "O" && t.Mono:
		return stone{glyph: t.Glyph("○", "O")}
	case symbol == "O":
		return stone{glyph: t.Glyph("●", "O"), label: "○", colour: colours.white, ink: colours.wood}
	default:
		return stone{glyph: symbol, label: symbol, colour: t.Seat(seat), ink: t.OnAccent, lettered: true}
	}
}

// style returns the style of a stone that is drawn as one glyph.
func (s stone) style(wood theme.Colour) canvas.Style {
	if s.lettered {
		return canvas.Style{FG: s.ink, BG: s.colour}
	}
	return canvas.Style{FG: s.colour, BG: wood} // Many terminals would show a bold black stone as grey.
}

// roundStones reports whether stones are discs of block characters, not single glyphs.
func (d *drawing) roundStones() bool {
	t := d.scene.Theme
	return !t.ASCII && !t.Mono && d.geometry.SquareSize().Y > 1
}

func (d *drawing) drawStone(c *canvas.Canvas, area image.Rectangle, s cellLook) {
	stone := d.stone(s.seat)
	if !d.roundStones() {
		style := stone.style(0)
		if (d.scene.Theme.Mono || stone.lettered) && (s.last || s.winning || s.cursor) {
			style.Attr = canvas.Underline | canvas.Bold
		}
		if d.scene.Theme.Mono && s.winning {
			style.Attr = canvas.Reverse
		}
		c.Centre(board.Face(area), stone.glyph, style)
		return
	}
	c.Trace(area, board.Disc(area), canvas.Style{FG: stone.colour})
	style := canvas.Style{FG: stone.ink, BG: stone.colour}
	switch {
	case stone.lettered && s.last:
		style.Attr = canvas.Underline | canvas.Bold
	case stone.lettered:
	case s.winning:
		stone.label, style.FG = "★", d.scene.Theme.Win
	case s.last:
		stone.label, style.FG = "◆", d.scene.Theme.Alarm
	}
	c.Centre(board.Face(area), stone.label, style)
}
