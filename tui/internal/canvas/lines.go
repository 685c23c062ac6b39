package canvas

import (
	"strings"
	"unicode/utf8"
	"unique"
)

// Lines returns Height lines of exactly Width cells. Each starts and ends in the terminal's own style.
func (c *Canvas) Lines() []string { return c.linesReusing(nil) }

// Finish is like Lines, but recycles the canvas, which must not be used again. Where a line is the same as in an
// earlier picture, it returns the earlier string and allocates nothing.
func (c *Canvas) Finish(earlier []string) []string {
	defer pool.Put(c)
	return c.linesReusing(earlier)
}

func (c *Canvas) linesReusing(earlier []string) []string {
	lines := make([]string, c.height)
	line := make([]byte, 0, 1024)
	for y := range lines {
		line = c.appendLine(line[:0], y)
		if y < len(earlier) && earlier[y] == string(line) {
			lines[y] = earlier[y]
		} else {
			// Everyone at a table sees much the same board, so their screens share its lines.
			lines[y] = unique.Make(string(line)).Value()
		}
	}
	return lines
}

// String returns the lines, joined.
func (c *Canvas) String() string { return strings.Join(c.Lines(), "\n") }

func (c *Canvas) appendLine(b []byte, y int) []byte {
	var pen Style
	for _, at := range c.cells[y*c.width:][:c.width] {
		if at.glyph == covered {
			continue
		}
		style := at.style
		if at.glyph == blank {
			style = style.OnBlank()
		}
		if style != pen {
			b, pen = style.AppendChange(b, pen), style
		}
		switch {
		case at.glyph == blank:
			b = append(b, ' ')
		case at.glyph < 0:
			b = append(b, c.clusters[^at.glyph]...)
		default:
			b = utf8.AppendRune(b, at.glyph)
		}
	}
	return Style{}.AppendChange(b, pen)
}
