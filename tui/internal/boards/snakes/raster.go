package snakes

import (
	"image"
	"math"
	"math/bits"
)

// samplesPerUnit is the raster's resolution. A character is one unit wide and two high.
const (
	samplesPerUnit = 4
	samples        = samplesPerUnit * 2 * samplesPerUnit
)

// raster is a picture several times finer than the terminal, to which block characters are then fitted.
type raster struct {
	size       image.Point // in characters
	characters [][samples]colourIndex
}

func newRaster(size image.Point) *raster {
	return &raster{size, make([][samples]colourIndex, size.X*size.Y)}
}

func (r *raster) line(from, to point, radius float64, colour colourIndex) {
	for _, p := range (route{from: from, to: to}).trace() {
		r.disc(p, radius, colour)
	}
}

func (r *raster) disc(centre point, radius float64, colour colourIndex) {
	const n = samplesPerUnit
	cx, cy, reach := real(centre)*n-0.5, imag(centre)*n-0.5, radius*n
	for y := max(int(math.Ceil(cy-reach)), 0); y <= min(int(cy+reach), r.size.Y*2*n-1); y++ {
		half := math.Sqrt(max(reach*reach-(float64(y)-cy)*(float64(y)-cy), 0))
		for x := max(int(math.Ceil(cx-half)), 0); x <= min(int(cx+half), r.size.X*n-1); x++ {
			r.characters[y/(2*n)*r.size.X+x/n][y%(2*n)*n+x%n] = colour
		}
	}
}

// block is a block character and the samples that it covers. Each hex digit of the mask is one row of samples, and
// the lowest bit is the top left.
type block struct {
	glyph rune
	mask  uint32
}

var blocks = []block{
	{' ', 0}, {'█', 0xffffffff}, {'▀', 0x0000ffff}, {'▄', 0xffff0000}, {'▌', 0x33333333}, {'▐', 0xcccccccc},
	{'▘', 0x00003333}, {'▝', 0x0000cccc}, {'▖', 0x33330000}, {'▗', 0xcccc0000},
	{'▚', 0xcccc3333}, {'▞', 0x3333cccc},
	{'▟', 0xffffcccc}, {'▙', 0xffff3333}, {'▜', 0xccccffff}, {'▛', 0x3333ffff},
	{'▂', 0xff000000}, {'▆', 0xffffff00},
}

// patch is one character of a raster, reduced to two colours.
type patch struct {
	glyph      rune
	fore, back colourIndex
	main       colourIndex // the background for any text that is later written over it
}

// patch finds the block that is most like a character's samples.
func (r *raster) patch(character int) patch {
	if r.characters[character] == [samples]colourIndex{} {
		return patch{glyph: ' '}
	}
	var masks [colourCount]uint32
	for i, colour := range r.characters[character] {
		masks[colour] |= 1 << i
	}
	p := patch{glyph: ' ', fore: commonest(masks)}
	shape := ^masks[transparent]
	if bits.OnesCount32(shape) > samples*2/5 {
		p.main = p.fore
	}
	if bits.OnesCount32(shape) > samples*7/8 {
		shape, masks[p.fore] = masks[p.fore], 0
		p.back = commonest(masks)
	}
	fewest := samples
	for _, b := range blocks {
		if wrong := bits.OnesCount32(b.mask ^ shape); wrong < fewest {
			fewest, p.glyph = wrong, b.glyph
		}
	}
	return p
}

// commonest returns the colour that has the most samples, or transparent if nothing is painted.
func commonest(masks [colourCount]uint32) colourIndex {
	best, most := transparent, 0
	for colour := transparent + 1; colour < colourCount; colour++ {
		if count := bits.OnesCount32(masks[colour]); count > most {
			best, most = colour, count
		}
	}
	return best
}
