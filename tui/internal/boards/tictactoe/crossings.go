package tictactoe

import (
	"image"

	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

func (d *drawing) drawCrossing(c *canvas.Canvas, colours *palette, s cellLook) {
	t, area := d.scene.Theme, stoneArea(s.square)
	preview := s.cursor && !s.taken && d.roundStones()
	switch {
	case preview:
	case s.cursor:
		c.Fill(area, canvas.Style{BG: t.Cursor})
	case s.winning:
		c.Fill(area, canvas.Style{BG: t.Win})
	case s.last && !d.roundStones():
		c.Fill(area, canvas.Style{BG: t.Alarm})
	}
	d.drawLines(c, colours, s)
	switch {
	case s.taken:
		d.drawStone(c, area, s)
	case preview && !t.Mono:
		c.Trace(area, board.Disc(area), canvas.Style{FG: t.Cursor})
	}
}

// stoneArea returns a square without its last column, which is kept for the line between two stones.
func stoneArea(square image.Rectangle) image.Rectangle {
	square.Max.X--
	return square
}

// drawCursorBrackets draws brackets around the cursor's point. It must run after the stones are drawn, because the
// left bracket lies in the previous square.
func (d *drawing) drawCursorBrackets(c *canvas.Canvas, colours *palette) {
	square := d.geometry.Square(d.geometry.Cursor())
	face, at := board.Face(stoneArea(square)), d.cursor()
	style := canvas.Style{FG: colours.white, BG: d.scene.Theme.Cursor, Attr: canvas.Bold}
	if d.roundStones() {
		style = canvas.Style{FG: colours.black, BG: colours.wood, Attr: canvas.Bold}
	}
	roomy := square.Dx() > 2
	if roomy || !d.wideAt(grid.At(at.Col-1, at.Row, 0)) {
		c.Set(face.Min.X-1, face.Min.Y, '[', style)
	}
	if roomy || !d.wideAt(at) {
		c.Set(face.Max.X, face.Min.Y, ']', style)
	}
}

// wideAt reports whether a point holds a symbol that fills two cells, which a bracket would wipe out.
func (d *drawing) wideAt(p grid.Point) bool {
	if !d.marks.Has(p) {
		return false
	}
	seat, taken := grid.Owner(d.marks.At(p))
	return taken && wide(d.symbols[seat])
}

// drawLines draws the two lines that cross at a point, as far as its square and the board go.
func (d *drawing) drawLines(c *canvas.Canvas, colours *palette, s cellLook) {
	glyphs := [...][3]rune{{'┌', '┬', '┐'}, {'├', '┼', '┤'}, {'└', '┴', '┘'}, {'─', '│', '╋'}}
	if d.scene.Theme.ASCII {
		glyphs = [...][3]rune{{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}, {' ', ' ', '+'}}
	}
	style, end := canvas.Style{FG: colours.line}, d.layout.size-1
	if d.scene.Theme.Mono {
		style.Attr = canvas.Faint
	}
	at := s.square.Min.Add(image.Pt((s.square.Dx()-1)/2, s.square.Dy()/2))
	for x := s.square.Min.X; x < s.square.Max.X; x++ {
		if x < at.X && s.Col > 0 || x > at.X && s.Col < end {
			c.Set(x, at.Y, glyphs[3][0], style)
		}
	}
	for y := s.square.Min.Y; y < s.square.Max.Y; y++ {
		if y < at.Y && s.Row > 0 || y > at.Y && s.Row < end {
			c.Set(at.X, y, glyphs[3][1], style)
		}
	}
	side := func(i int) int { return min(i, 1) + i/end } // 0 is the first line, 2 the last, and 1 any other.
	crossing := glyphs[side(s.Row)][side(s.Col)]
	if d.isStarPoint(s) {
		crossing = glyphs[3][2]
	}
	c.Set(at.X, at.Y, crossing, style)
}

// isStarPoint reports whether a point is one of the five that a go board marks to help the eye.
func (d *drawing) isStarPoint(s cellLook) bool {
	const inset = 3
	end := d.layout.size - 1
	near := func(i int) bool { return i == inset || i == end-inset }
	return end > 2*inset+1 && (near(s.Col) && near(s.Row) || 2*s.Col == end && 2*s.Row == end)
}
