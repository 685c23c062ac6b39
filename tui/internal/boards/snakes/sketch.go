package snakes

import (
	"image"

	"arcade/tui/internal/canvas"
)

// sketchLadder is for squares too small for blocks. It draws a rung between two rails on each line, or a row of
// rungs if the ladder lies flat. A dark band carries it behind the numbers.
func (b *backdrop) sketchLadder(r route) {
	foot, top := characterAt(r.from), characterAt(r.to)
	lines, across := foot.Y-top.Y, top.X-foot.X
	rung := b.theme.Glyph("┣━┫", "|-|")
	switch {
	case max(across, -across) > 3*lines:
		for _, p := range r.trace() {
			b.sketchRung(characterAt(p), b.theme.Glyph("╪", "#"))
		}
		return
	case 2*across > lines:
		rung = b.theme.Glyph("╱━╱", "/-/")
	case -2*across > lines:
		rung = b.theme.Glyph("╲━╲", `\-\`)
	}
	for line := range lines + 1 {
		b.sketchRung(image.Pt(foot.X+across*line/lines-1, foot.Y-line), rung)
	}
}

func (b *backdrop) sketchRung(at image.Point, rung string) {
	for _, glyph := range rung {
		*b.tile(at) = tile{glyph, canvas.Style{FG: b.rail, BG: b.inks[plank]}, plank}
		at.X++
	}
}

func (b *backdrop) sketchSnake(r route, skin ink) {
	for share, p := range r.trace() {
		glyph := 's'
		if share < 0.7 {
			glyph = 'S'
		}
		*b.tile(characterAt(p)) = tile{glyph: glyph, style: canvas.Style{FG: b.inks[skin], Attr: canvas.Bold}}
	}
}
