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

// fullWidth is the width that shows every column, with the smallest tiles.
var fullWidth = crossword.Size * tileSizes[0].X

// drawSquares draws the visible squares, empty.
func (s scene) drawSquares(c *canvas.Canvas, g *board.Geometry) {
	for cell, square := range g.Visible() {
		squares := s.palette.squares
		c.Fill(square, canvas.Style{BG: squares[parity(cell)]})
		if squares[0] == squares[1] {
			c.Centre(square, s.Theme.Glyph("·", "."), canvas.Style{FG: s.palette.dot})
		}
	}
}

// styleOf returns the style of a placed tile. It is lit if it is part of a word, and every run of letters through it
// is valid.
func (s scene) styleOf(hand *tiles.Hand, cell grid.Cell) tileStyle {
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

// drawTile draws a tile with a gap around it and a raised bottom edge if there is room. Otherwise the tile fills its
// square.
func (s scene) drawTile(c *canvas.Canvas, square image.Rectangle, letter byte, f tileStyle, shade int) {
	if narrowest := tileSizes[0].X; square.Dx() < narrowest || square.Dx() == narrowest && s.Theme.ASCII {
		square = canvas.Row(square, square.Min.Y)
	}
	face := canvas.Style{BG: f.face[shade], Attr: f.attr & canvas.Reverse}
	hollow := face == canvas.Style{}
	edge := canvas.Row(square, square.Max.Y-1)
	switch {
	case square.Dy() == 1 || hollow:
		c.Fill(square, face)
	case s.Theme.ASCII:
		c.Fill(square, face)
		c.Fill(edge, canvas.Style{BG: f.edge, Attr: face.Attr})
	default:
		face.BG = f.face[0]
		middle := canvas.Row(square, square.Max.Y-2)
		c.Fill(image.Rect(middle.Min.X+1, middle.Min.Y, middle.Max.X-1, middle.Max.Y), face)
		board.Bracket(c, middle, '▐', '▌', canvas.Style{FG: face.BG})
		drawEdge(c, edge, '▝', '▀', '▘', canvas.Style{FG: f.edge})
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

// rack places a row of slots, one for each tile that a player has or will draw.
type rack struct {
	first image.Rectangle
	drawn int
}

// newRack divides an area's width among all 15 slots. If that would make them too narrow, it divides it among only
// the tiles that the player has so far.
func newRack(area image.Rectangle, drawn int) rack {
	width := max(area.Dx()/tiles.LastCount, min(area.Dx()/drawn, tileSizes[0].X), 1)
	return rack{image.Rect(area.Min.X, area.Min.Y, area.Min.X+width, area.Max.Y), drawn}
}

func (r rack) slot(i int) image.Rectangle { return r.first.Add(image.Pt(i*r.first.Dx(), 0)) }

// at returns the slot at a point, if the player has a tile for it.
func (r rack) at(p image.Point) (int, bool) {
	for i := range r.drawn {
		if p.In(r.slot(i)) {
			return i, true
		}
	}
	return 0, false
}

// drawRack draws the first count tiles of a hand, and a dot in each other slot. A tile that is on the board leaves
// its letter faintly in its slot.
func (s scene) drawRack(c *canvas.Canvas, r rack, hand *tiles.Hand, count int, spare tileStyle) {
	for i := range tiles.LastCount {
		switch {
		case i >= count:
			c.Centre(r.slot(i), s.Theme.Glyph("·", "."), canvas.Style{FG: s.Theme.Border})
		case isSpare(hand, i):
			s.drawTile(c, r.slot(i), hand.Rack[i], spare, i%2)
		default:
			c.Centre(r.slot(i), string(hand.Rack[i]-'A'+'a'), canvas.Style{FG: s.Theme.Faint})
		}
	}
}
