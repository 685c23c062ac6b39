package canvas

import "math/bits"

// block is a block character, such as ▄, with the part of a cell that it fills.
type block struct {
	glyph    rune
	reversed bool   // whether it is drawn in reverse video, and so fills the rest of the cell
	cover    uint64 // a bit for each sample point that is filled
}

// samples is how many points along each side of a cell are compared.
const samples = 8

var allBlocks = func() []block {
	var blocks []block
	add := func(glyph rune, filled func(x, y float64) bool) {
		cover := coverOf(filled)
		blocks = append(blocks, block{glyph, false, cover}, block{glyph, true, ^cover})
	}
	add(' ', func(_, _ float64) bool { return false })
	for eighths := range rune(7) {
		part := float64(eighths+1) / 8
		add('▁'+eighths, func(_, y float64) bool { return y > 1-part })
		add('▏'-eighths, func(x, _ float64) bool { return x < part })
	}
	add('▘', func(x, y float64) bool { return x < .5 && y < .5 })
	add('▝', func(x, y float64) bool { return x > .5 && y < .5 })
	add('▖', func(x, y float64) bool { return x < .5 && y > .5 })
	add('▗', func(x, y float64) bool { return x > .5 && y > .5 })
	return blocks
}()

// coverOf samples a shape within one cell, across which x and y run from 0 to 1.
func coverOf(filled func(x, y float64) bool) (cover uint64) {
	for i := range samples * samples {
		if filled((float64(i%samples)+.5)/samples, (float64(i/samples)+.5)/samples) {
			cover |= 1 << i
		}
	}
	return cover
}

// nearestBlock finds the block that differs least from a cover.
// A tie goes to the fuller block, so that a symmetrical figure is drawn symmetrically.
func nearestBlock(cover uint64) block {
	cost := func(b block) int {
		return 2*samples*samples*bits.OnesCount64(b.cover^cover) - bits.OnesCount64(b.cover)
	}
	best := allBlocks[0]
	for _, b := range allBlocks {
		if cost(b) < cost(best) {
			best = b
		}
	}
	return best
}
