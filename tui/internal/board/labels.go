package board

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game/grid"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// Canvas returns a canvas of the picture's size with the labels and scroll bars on it, ready for the squares.
func (g *Geometry) Canvas(t *theme.Theme) *canvas.Canvas {
	c := canvas.New(g.size.X, g.size.Y)
	if g.plan.Preview {
		return c
	}
	faint := canvas.Style{FG: t.Faint}
	for x := g.window.Min.X; x < g.window.Max.X; x++ {
		g.labelColumn(c, g.fromView(image.Pt(x, g.window.Min.Y)), faint)
	}
	for y := g.window.Min.Y; y < g.window.Max.Y; y++ {
		g.labelRow(c, g.fromView(image.Pt(g.window.Min.X, y)), faint)
	}
	g.drawScrollBars(c, g.Framed(), t)
	return c
}

// Pinpoint highlights the labels of the cursor's column and row.
func (g *Geometry) Pinpoint(c *canvas.Canvas, t *theme.Theme) {
	style := canvas.Style{FG: t.Accent, Attr: canvas.Bold}
	g.labelColumn(c, g.cursor, style)
	g.labelRow(c, g.cursor, style)
}

// Framed is where the visible squares are, with the frame.
func (g *Geometry) Framed() image.Rectangle {
	area := g.Area()
	return image.Rectangle{area.Min.Sub(g.plan.Frame), area.Max.Add(g.plan.Frame)}
}

func (g *Geometry) labelColumn(c *canvas.Canvas, cell grid.Cell, style canvas.Style) {
	if g.plan.ColLabel == nil {
		return
	}
	square, y := g.Square(cell), g.Framed().Max.Y
	if g.plan.LabelsOnTop {
		y = g.Framed().Min.Y - 1
	}
	c.Centre(image.Rect(square.Min.X, y, square.Max.X, y+1), g.plan.ColLabel(cell.Col), style)
}

func (g *Geometry) labelRow(c *canvas.Canvas, cell grid.Cell, style canvas.Style) {
	if g.plan.RowLabel == nil {
		return
	}
	label := g.plan.RowLabel(cell.Row)
	y := g.Square(cell).Min.Y + (g.square.Y-1)/2
	if g.plan.LabelsLow {
		y = Face(g.Square(cell)).Min.Y
	}
	c.Text(g.Framed().Min.X-1-ansi.StringWidth(label), y, label, style)
}

// drawScrollBars draws a scroll bar for each axis along which the board doesn't fit.
func (g *Geometry) drawScrollBars(c *canvas.Canvas, framed image.Rectangle, t *theme.Theme) {
	track, thumb := canvas.Style{FG: t.Border}, canvas.Style{FG: t.Accent}
	if g.window.Dx() < g.plan.Cols {
		y := framed.Max.Y
		if g.plan.ColLabel != nil && !g.plan.LabelsOnTop {
			y++
		}
		from, to := thumbSpan(framed.Dx(), g.window.Min.X, g.window.Dx(), g.plan.Cols)
		for i := range framed.Dx() {
			if i >= from && i < to {
				c.Text(framed.Min.X+i, y, t.Glyph("━", "="), thumb)
			} else {
				c.Text(framed.Min.X+i, y, t.Glyph("─", "-"), track)
			}
		}
	}
	if g.window.Dy() < g.plan.Rows {
		from, to := thumbSpan(framed.Dy(), g.window.Min.Y, g.window.Dy(), g.plan.Rows)
		for i := range framed.Dy() {
			if i >= from && i < to {
				c.Text(framed.Max.X, framed.Min.Y+i, t.Glyph("┃", "#"), thumb)
			} else {
				c.Text(framed.Max.X, framed.Min.Y+i, t.Glyph("│", "|"), track)
			}
		}
	}
}

// thumbSpan returns the part of a scroll bar that represents the visible squares.
func thumbSpan(track, first, shown, total int) (from, to int) {
	length, hidden := max(track*shown/total, 1), total-shown
	from = ((track-length)*first + hidden/2) / hidden
	return from, from + length
}
