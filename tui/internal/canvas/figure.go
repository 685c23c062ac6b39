package canvas

import (
	"image"
	"math/bits"
	"sync"
)

// Figure is a shape, such as a disc, that can be drawn at any size with the block characters that fit it best.
// Make each once, in a package variable: it works out each size on first use, and shares it.
type Figure struct {
	inside func(x, y float64) bool
	traced sync.Map // from a size to its []block, in reading order
}

// NewFigure makes a figure from a function that reports whether a point is inside it. Both x and y run from
// -1 to 1 across the largest square that fits in the area drawn on, and y runs down.
func NewFigure(inside func(x, y float64) bool) *Figure { return &Figure{inside: inside} }

// Trace draws a figure in the style's foreground colour. Cells keep their background unless the style has one.
func (c *Canvas) Trace(area image.Rectangle, f *Figure, style Style) {
	for i, b := range f.blocks(area.Size()) {
		if b.cover == 0 {
			continue
		}
		x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
		c.Set(x, y, b.glyph, style)
		if b.reversed && c.inBounds(x, y) {
			c.cellForWrite(x, y).style.Attr ^= Reverse
		}
	}
}

// Hatch draws a figure in ASCII, with a glyph in each cell that it covers by about half or more.
func (c *Canvas) Hatch(area image.Rectangle, f *Figure, glyph rune, style Style) {
	for i, b := range f.blocks(area.Size()) {
		if bits.OnesCount64(b.cover) >= samples*samples/2 {
			c.Set(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx(), glyph, style)
		}
	}
}

func (f *Figure) blocks(size image.Point) []block {
	if known, ok := f.traced.Load(size); ok {
		return known.([]block)
	}
	var blocks []block
	radius := float64(min(size.X, 2*size.Y)) / 2 // The unit is the width of a cell, which is half its height.
	for row := range size.Y {
		for col := range size.X {
			blocks = append(blocks, nearestBlock(coverOf(func(x, y float64) bool {
				x, y = float64(col)+x-float64(size.X)/2, 2*(float64(row)+y)-float64(size.Y)
				return f.inside(x/radius, y/radius)
			})))
		}
	}
	f.traced.Store(size, blocks)
	return blocks
}
