// Package canvas is a cheap grid of styled cells that boards paint on. Whatever falls outside it is clipped.
package canvas

import (
	"image"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/render"
)

// Canvas is a grid of cells, counted from 0 at the top left.
type Canvas struct {
	width, height int
	cells         []cell
	clusters      []string // the glyphs that are more than one narrow rune
}

// cell holds no pointer, so the collector never scans a canvas.
type cell struct {
	glyph rune // a narrow rune, blank, covered, or the complement of an index into clusters
	style Style
}

const (
	blank   rune = 0
	covered rune = 1 // the right half of a wide glyph
)

// pool holds finished canvases, so that their cells can be used again.
var pool = sync.Pool{New: func() any { return new(Canvas) }}

// New returns a blank canvas.
func New(width, height int) *Canvas {
	width, height = max(width, 0), max(height, 0)
	c := pool.Get().(*Canvas)
	*c = Canvas{width: width, height: height, cells: append(c.cells[:0], make([]cell, width*height)...)}
	return c
}

// Width is the canvas's width in cells.
func (c *Canvas) Width() int { return c.width }

// Height is the canvas's height in lines.
func (c *Canvas) Height() int { return c.height }

// Bounds is the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }

// Fill blanks an area in a style. Text that is written there later keeps the style's background and Reverse.
func (c *Canvas) Fill(area image.Rectangle, style Style) {
	area = area.Intersect(c.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			*c.cellForWrite(x, y) = cell{style: style}
		}
	}
}

// Set writes one narrow rune. The cell keeps its background unless the style has a background.
func (c *Canvas) Set(x, y int, glyph rune, style Style) {
	if !c.inBounds(x, y) {
		return
	}
	if glyph == ' ' {
		glyph = blank
	}
	at := c.cellForWrite(x, y)
	*at = cell{glyph, over(style, at.style)}
}

// Text writes a line of text as Set would, and returns the column after it.
// A wide glyph takes two cells, and control characters are left out.
func (c *Canvas) Text(x, y int, text string, style Style) int {
	for text != "" {
		glyph, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		text = text[len(glyph):]
		first, size := utf8.DecodeRuneInString(glyph)
		switch {
		case width == 0 || width > 2 || first < ' ':
			continue
		case width == 1 && size == len(glyph):
			c.Set(x, y, first, style)
		case c.inBounds(x, y) && c.inBounds(x+width-1, y):
			c.Set(x, y, ^rune(len(c.clusters)), style)
			c.clusters = append(c.clusters, glyph)
			if width == 2 {
				c.Set(x+1, y, covered, style)
			}
		}
		x += width
	}
	return x
}

// Centre writes text in the middle of an area: left of it and above it, where there is no exact middle.
func (c *Canvas) Centre(area image.Rectangle, text string, style Style) {
	c.Text(area.Min.X+(area.Dx()-ansi.StringWidth(text))/2, area.Min.Y+(area.Dy()-1)/2, text, style)
}

// Block writes lines in the middle of an area, or below it where there is no exact middle.
func (c *Canvas) Block(area image.Rectangle, lines []string, style Style) {
	top := area.Min.Y + (area.Dy()-len(lines)+1)/2
	for i, line := range lines {
		c.Centre(Row(area, top+i), line, style)
	}
}

// Row returns the rectangle that is one line high, at y, and as wide as an area.
func Row(area image.Rectangle, y int) image.Rectangle {
	return image.Rect(area.Min.X, y, area.Max.X, y+1)
}

func (c *Canvas) inBounds(x, y int) bool { return x >= 0 && x < c.width && y >= 0 && y < c.height }

// cellForWrite returns a cell to write in, having blanked any wide glyph that it is part of.
func (c *Canvas) cellForWrite(x, y int) *cell {
	row := c.cells[y*c.width:][:c.width]
	if x+1 < len(row) && row[x+1].glyph == covered {
		row[x+1].glyph = blank
	}
	if row[x].glyph == covered {
		row[x-1].glyph = blank
	}
	return &row[x]
}

// Style is how a cell looks. The zero Style is the terminal's own.
type Style = render.Style

// Attr is a set of text attributes.
type Attr = render.Attr

// These are the text attributes.
const (
	Bold      = render.Bold
	Faint     = render.Faint
	Underline = render.Underline
	Reverse   = render.Reverse
)

// over returns the style of text that is written on a cell. The cell keeps its background unless the text has one.
func over(text, under Style) Style {
	if text.BG == 0 {
		text.BG = under.BG
		text.Attr |= under.Attr & Reverse
	}
	return text
}
