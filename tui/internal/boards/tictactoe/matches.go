package tictactoe

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// Matches lists the empty points whose names begin with the text.
func (d *drawing) Matches(typed string) []board.Match {
	var matches []board.Match
	for _, p := range d.matching(typed) {
		move := d.view.Move(p)
		matches = append(matches, board.Match{Move: move, Name: string(move)})
	}
	return matches
}

func (d *drawing) matching(typed string) []grid.Point {
	text := strings.ToLower(strings.TrimSpace(typed))
	if text == "" || !d.scene.TakesMoves() {
		return nil
	}
	if p, ok := d.view.Numbered(text); ok {
		text = p.String()
	} else if cell, ok := grid.ParseCell(text); ok {
		text = cell.String()
	}
	var points []grid.Point
	for p, mark := range d.marks.All {
		// Most points fail on their column, which is much cheaper to spell than a whole move.
		column := grid.ColumnName(p.Col)
		if mark == grid.Empty && column[0] == text[0] && strings.HasPrefix(string(d.view.Move(p)), text) {
			points = append(points, p)
		}
	}
	return points
}

// findIntentions finds the points of the premove and of the typed text. New text scrolls its first match into view.
func (d *drawing) findIntentions(newText bool) {
	d.lit, d.premove = nil, nil
	if points := d.matching(d.scene.Typed); len(points) > 0 {
		d.lit = make(map[grid.Point]bool, len(points))
		for _, p := range points {
			d.lit[p] = true
		}
		if first := d.layout.cell(points[0]); newText && !d.geometry.Shows(first) {
			d.geometry.CentreOn(first)
		}
	}
	for _, p := range d.matching(d.scene.Premove) {
		if string(d.view.Move(p)) == d.scene.Premove {
			d.premove = &p
		}
	}
}

// drawIntentions marks the premove, and the points that match the typed text. It runs last, because on small squares
// the premove's braces lie in the next ones.
func (d *drawing) drawIntentions(c *canvas.Canvas) {
	t, white := d.scene.Theme, palettes(d.scene.Theme).white
	for cell, square := range d.geometry.Visible() {
		if d.layout.onCrossings {
			square = stoneArea(square)
		}
		switch p := d.layout.point(cell); {
		case d.lit[p]:
			drawLabel(c, square, t.Glyph("◇", "*"), canvas.Style{FG: white, BG: t.Target})
		case d.premove != nil && p == *d.premove && d.layout.onCrossings:
			stone := d.stone(d.scene.Seat)
			drawLabel(c, square, "{"+stone.glyph+"}", stone.style(t.Premove))
		case d.premove != nil && p == *d.premove:
			drawLabel(c, square, "{"+d.symbols[d.scene.Seat]+"}", canvas.Style{FG: white, BG: t.Premove})
		}
	}
}

// drawLabel fills a square, and writes a label across its middle, even one that is wider than the square.
func drawLabel(c *canvas.Canvas, square image.Rectangle, label string, style canvas.Style) {
	c.Fill(square, canvas.Style{BG: style.BG})
	style.Attr |= canvas.Bold
	face := board.Face(square)
	c.Text(face.Min.X+(face.Dx()-1)/2-(ansi.StringWidth(label)-1)/2, face.Min.Y, label, style)
}
