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
		p.picture.line(middle-side, middle+side, thickness, wood)
	}
	p.picture.line(r.from-side, r.to-side, thickness, wood)
	p.picture.line(r.from+side, r.to+side, thickness, wood)
	p.lay()
}

func (p painter) snake(r route, skin ink) {
	for share, at := range r.trace() {
		band := ink(share*r.length()/p.girth()/2.5) % 2
		p.picture.disc(at, p.girth()*min(1, 0.4+1.5*(1-share)), skin+band)
	}
	p.lay()
}

// head sticks its tongue out away from the body, where there is room.
func (p painter) head(r route, skin ink) {
	radius := 1.45 * p.girth()
	p.picture.line(r.from-0.5, r.from+0.5, radius, skin)
	p.lay()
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
	p.picture.disc(centre, radius, portal)
	p.picture.disc(centre, radius-0.9, ground)
	p.lay()
}

// girth is the radius of a snake's body.
func (p painter) girth() float64 { return 0.3 + 0.11*float64(min(p.square.X, 2*p.square.Y)) }

// lay moves the picture on to the backdrop, over what is there already.
func (p painter) lay() {
	for i := range p.tiles {
		patch, t := p.picture.patch(i), &p.tiles[i]
		if patch.glyph == ' ' {
			continue
		}
		if patch.back == ground {
			patch.back = t.under
		}
		if patch.main == ground {
			patch.main = t.under
		}
		*t = tile{patch.glyph, canvas.Style{FG: p.inks[patch.fore], BG: p.inks[patch.back]}, patch.main}
		switch {
		case p.theme.Mono && patch.back != ground:
			t.glyph = '█'
		case !p.theme.Mono && patch.glyph == '█': // some fonts leave a gap round a full block
			t.glyph, t.style = ' ', canvas.Style{BG: p.inks[patch.fore]}
		}
	}
	clear(p.picture.characters)
}
