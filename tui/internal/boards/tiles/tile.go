package tiles

import (
	"image"
	"slices"

	"arcade/internal/game/grid"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

var tileSizes = board.Squares()[:3]

// wholeWidth shows every column with the smallest tiles.
var wholeWidth = crossword.Size * tileSizes[0].X

// drawFelt draws the visible squares, empty.
func (s scene) drawFelt(c *canvas.Canvas, g *board.Geometry) {
	for cell, square := range g.Visible() {
		felt := s.palette.felt
		c.Fill(square, canvas.Style{BG: felt[parity(cell)]})
		if felt[0] == felt[1] {
			c.Centre(square, s.Theme.Glyph("·", "."), canvas.Style{FG: s.palette.dot})
		}
	}
}

// finishOf lights a tile that is in a word, and in no run that isn't one.
func (s scene) finishOf(hand *tiles.Hand, cell grid.Cell) finish {
	if hand.Fault == nil {
		return s.palette.complete
	}
	f := s.palette.dim
	for _, word := range hand.Words {
		if slices.Contains(word.Cells(), cell) {
			if !word.Valid {
				return s.palette.dim
			}
			f = s.palette.lit
		}
	}
	return f
}

// drawTile gives a tile a gap and a lip where there is room, and otherwise fills its square.
func (s scene) drawTile(c *canvas.Canvas, square image.Rectangle, letter byte, f finish, shade int) {
	if narrowest := tileSizes[0].X; square.Dx() < narrowest || square.Dx() == narrowest && s.Theme.ASCII {
		square = canvas.Row(square, square.Min.Y)
	}
	face := canvas.Style{BG: f.face[shade], Attr: f.attr & canvas.Reverse}
	hollow := face == canvas.Style{}
	switch lip := canvas.Row(square, square.Max.Y-1); {
	case square.Dy() == 1 || hollow:
		c.Fill(square, face)
	case s.Theme.ASCII:
		c.Fill(square, face)
		c.Fill(lip, canvas.Style{BG: f.lip, Attr: face.Attr})
	default:
		face.BG = f.face[0]
		middle := canvas.Row(square, square.Max.Y-2)
		c.Fill(image.Rect(middle.Min.X+1, middle.Min.Y, middle.Max.X-1, middle.Max.Y), face)
		board.Bracket(c, middle, '▐', '▌', canvas.Style{FG: face.BG})
		drawEdge(c, lip, '▝', '▀', '▘', canvas.Style{FG: f.lip})
		if square.Dy() > 2 {
			drawEdge(c, canvas.Row(square, square.Min.Y), '▗', '▄', '▖', canvas.Style{FG: face.BG})
		}
	}
	c.Centre(square, string(letter), canvas.Style{FG: f.ink, Attr: f.attr})
}

func drawEdge(c *canvas.Canvas, line image.Rectangle, left, middle, right rune, style canvas.Style) {
	for x := line.Min.X; x < line.Max.X; x++ {
		c.Set(x, line.Min.Y, middle, style)
	}
	board.Bracket(c, line, left, right, style)
}

// flank puts a glyph on each side of the letter in a square.
func flank(c *canvas.Canvas, square image.Rectangle, left, right string, style canvas.Style) {
	x, y := square.Min.X+(square.Dx()-1)/2, square.Min.Y+(square.Dy()-1)/2
	c.Text(x-1, y, left, style)
	c.Text(x+1, y, right, style)
}

func parity(cell grid.Cell) int { return (cell.Col + cell.Row) % 2 }
