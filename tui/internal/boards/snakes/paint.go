package snakes

import (
	"image"

	"arcade/tui/internal/canvas"
)

// painter draws on a backdrop in block characters, one thing at a time.
type painter struct {
	*backdrop
	picture *raster
}

func (p painter) ladder(r route) {
	const pitch, thickness = 3, 0.42
	side := r.heading() * complex(0, 0.6+0.15*float64(p.square.X))
	for rung := pitch / 2.0; rung < r.length()-0.5; rung += pitch {
		middle := r.at(rung / r.length())
		p.picture.line(middle-side, middle+side, thickness, ladderWood)
	}
	p.picture.line(r.from-side, r.to-side, thickness, ladderWood)
	p.picture.line(r.from+side, r.to+side, thickness, ladderWood)
	p.flush()
}

func (p painter) snake(r route, skin colourIndex) {
	for fraction, at := range r.trace() {
		band := colourIndex(fraction*r.length()/p.snakeRadius()/2.5) % 2
		p.picture.disc(at, p.snakeRadius()*min(1, 0.4+1.5*(1-fraction)), skin+band)
	}
	p.flush()
}

// head draws a snake's head. If there is room it adds a tongue, which points away from the body.
func (p painter) head(r route, skin colourIndex) {
	radius := 1.45 * p.snakeRadius()
	p.picture.line(r.from-0.5, r.from+0.5, radius, skin)
	p.flush()
	if !p.roomy() {
		return
	}
	at, reach, tongue := characterAt(r.from), int(radius+1), canvas.Style{FG: p.theme.Bad, Attr: canvas.Bold}
	if real(r.at(0.1)) > real(r.from) {
		p.write(at.Sub(image.Pt(reach+1, 0)), ">", tongue)
	} else {
		p.write(at.Add(image.Pt(reach, 0)), "<", tongue)
	}
}

func (p painter) ring(centre point) {
	radius := float64(p.square.Y) - 0.8
	p.picture.disc(centre, radius, teleport)
	p.picture.disc(centre, radius-0.9, transparent)
	p.flush()
}

// snakeRadius is the radius of a snake's body.
func (p painter) snakeRadius() float64 { return 0.3 + 0.11*float64(min(p.square.X, 2*p.square.Y)) }

// flush converts the raster to characters, draws them over the backdrop, and clears the raster for the next shape.
func (p painter) flush() {
	for i := range p.tiles {
		patch, t := p.picture.patch(i), &p.tiles[i]
		if patch.glyph == ' ' {
			continue
		}
		if patch.back == transparent {
			patch.back = t.under
		}
		if patch.main == transparent {
			patch.main = t.under
		}
		*t = tile{patch.glyph, canvas.Style{FG: p.colours[patch.fore], BG: p.colours[patch.back]}, patch.main}
		switch {
		case p.theme.Mono && patch.back != transparent:
			t.glyph = '█'
		case !p.theme.Mono && patch.glyph == '█': // Some fonts leave a gap around a full block.
			t.glyph, t.style = ' ', canvas.Style{BG: p.colours[patch.fore]}
		}
	}
	clear(p.picture.characters)
}

// textLadder draws a ladder in line characters, for squares too small for blocks. It draws a rung between two rails
// on each line, or a row of rungs if the ladder lies flat. Its dark background keeps it visible behind the numbers.
func (b *backdrop) textLadder(r route) {
	foot, top := characterAt(r.from), characterAt(r.to)
	lines, across := foot.Y-top.Y, top.X-foot.X
	rung := b.theme.Glyph("┣━┫", "|-|")
	switch {
	case max(across, -across) > 3*lines:
		for _, p := range r.trace() {
			b.textRung(characterAt(p), b.theme.Glyph("╪", "#"))
		}
		return
	case 2*across > lines:
		rung = b.theme.Glyph("╱━╱", "/-/")
	case -2*across > lines:
		rung = b.theme.Glyph("╲━╲", `\-\`)
	}
	for line := range lines + 1 {
		b.textRung(image.Pt(foot.X+across*line/lines-1, foot.Y-line), rung)
	}
}

func (b *backdrop) textRung(at image.Point, rung string) {
	for _, glyph := range rung {
		*b.tile(at) = tile{glyph, canvas.Style{FG: b.rail, BG: b.colours[ladderBackground]}, ladderBackground}
		at.X++
	}
}

func (b *backdrop) textSnake(r route, skin colourIndex) {
	for fraction, p := range r.trace() {
		glyph := 's'
		if fraction < 0.7 {
			glyph = 'S'
		}
		*b.tile(characterAt(p)) = tile{glyph: glyph, style: canvas.Style{FG: b.colours[skin], Attr: canvas.Bold}}
	}
}
