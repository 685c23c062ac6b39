package tiles

import (
	"fmt"
	"image"

	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/tui/internal/canvas"
)

// drawRound says how far the game has come.
func (s scene) drawRound(c *canvas.Canvas, at image.Point) {
	x := c.Text(at.X, at.Y, fmt.Sprintf("%d tiles", s.view.Count), canvas.Style{Attr: canvas.Bold})
	if toDraw := tiles.LastCount - s.view.Count; toDraw > 0 {
		c.Text(x+2, at.Y, fmt.Sprintf("%d to come", toDraw), canvas.Style{FG: s.Theme.Faint})
	} else {
		c.Text(x+2, at.Y, "the next call wins", canvas.Style{FG: s.Theme.Accent, Attr: canvas.Bold})
	}
}

// drawWords lists as many of the crossword's runs of letters as fit on a line, starting with those that are not
// words.
func (s scene) drawWords(c *canvas.Canvas, line image.Rectangle, all []tiles.Word) {
	x := line.Min.X
	for _, valid := range []bool{false, true} {
		mark, ink := s.Theme.Glyph("✗", "?"), s.Theme.Bad
		if valid {
			mark, ink = s.Theme.Glyph("✓", "+"), s.Theme.Good
		}
		for _, word := range all {
			if word.Valid == valid && x+len(word.Text)+2 <= line.Max.X {
				c.Text(x, line.Min.Y, mark, canvas.Style{FG: ink})
				x = c.Text(x+2, line.Min.Y, word.Text, canvas.Style{}) + 2
			}
		}
	}
}

// drawProgress draws on one line how many tiles a seat has placed: the number, then a bar or face-down tiles.
func (s scene) drawProgress(c *canvas.Canvas, line image.Rectangle, seat game.Seat) {
	placed, count := s.view.Placed[seat], s.view.Count
	width := line.Dx() - len("15 ")
	full, empty := s.Theme.Glyph("━", "#"), s.Theme.Glyph("─", "-")
	pitch, cells := 1, width
	if width >= 2*tiles.LastCount-1 {
		full, empty = s.Theme.Glyph("■", "#"), s.Theme.Glyph("□", "-")
		pitch, cells = (width+1)/tiles.LastCount, count
	}
	for i := range cells {
		glyph, ink := empty, s.Theme.Border
		if i < placed*cells/count {
			glyph, ink = full, s.Theme.Seat(seat)
		}
		c.Text(line.Max.X-width+i*pitch, line.Min.Y, glyph, canvas.Style{FG: ink})
	}
	number := canvas.Style{FG: s.Theme.Faint}
	if placed == count {
		number = canvas.Style{FG: s.Theme.Good, Attr: canvas.Bold}
	}
	c.Text(line.Min.X, line.Min.Y, fmt.Sprintf("%2d", placed), number)
}
