package render

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Cell is one column of one row.
type Cell struct {
	Glyph string // a grapheme cluster, or empty in the second column of a wide one
	Style Style
}

// TextForm follows a symbol that is also an emoji, such as ♟, to ask for the plain form that takes the text's colour.
// It takes no cell.
const TextForm = "\ufe0e"

// PrivateUse is the first of the characters that Unicode leaves to programs. A browser draws chess pieces for them.
// They are taken out of all that players write.
const PrivateUse = '\ue000'

var blank = Cell{Glyph: " "}

// Width is how many cells a styled line takes.
// Most lines are colours, ASCII and borders, and counting those is far cheaper than finding grapheme clusters.
func Width(line string) (width int) {
	for i := 0; i < len(line); {
		if line[i] >= ' ' && line[i] <= '~' {
			width++
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(line[i:])
		if isCommon(r) {
			width++
			if r == '♟' && strings.HasPrefix(line[i+size:], TextForm) {
				size += len(TextForm)
			}
		} else {
			size = sgrLength(line[i:])
		}
		if size == 0 {
			return ansi.StringWidth(line)
		}
		i += size
	}
	return width
}

// Cut returns the columns of a styled line from one up to another, followed by a tail in the style that the line has
// there. With no tail, it is padded with spaces where a wide glyph is cut in two or the line is too short.
func Cut(line string, from, to int, tail string) string {
	var pen Style
	cut := make([]byte, 0, 512)
	for x := 0; x < to; {
		if size := sgrLength(line); size > 0 {
			pen.apply(line[:size])
			if len(cut) > 0 {
				cut = append(cut, line[:size]...)
			}
			line = line[size:]
			continue
		}
		glyph, width := " ", 1
		if line != "" {
			glyph, width = firstGlyph(line)
			line = line[len(glyph):]
		}
		if x+width > to && tail != "" {
			break
		}
		if shown := min(x+width, to) - max(x, from); shown > 0 {
			if len(cut) == 0 {
				cut = pen.AppendChange(cut, Style{})
			}
			if shown < width {
				glyph = strings.Repeat(" ", shown)
			}
			cut = append(cut, glyph...)
		}
		x += width
	}
	if len(cut) == 0 {
		return pen.Render(tail)
	}
	return string(Style{}.AppendChange(append(cut, tail...), pen))
}

// isCommon reports whether a rune is ASCII or one of the drawing characters, which take one cell in any terminal.
func isCommon(r rune) bool {
	return r >= ' ' && r <= '~' || r >= '─' && r <= '◼' || r >= '←' && r <= '↓' || r >= '♔' && r <= '♟' ||
		r >= PrivateUse && r <= PrivateUse+0xff || r == '·' || r == '–' || r == '…'
}

// firstGlyph returns the grapheme cluster that a text starts with, and how many cells it takes.
func firstGlyph(text string) (glyph string, width int) {
	r, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	if isCommon(r) && (next < utf8.RuneSelf || isCommon(next) || size == len(text)) {
		return text[:size], 1
	}
	if r == utf8.RuneError && size == 1 { // A stray byte could be taken for a control character.
		return text[:size], 0
	}
	return ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
}

// parse writes styled text into cells, and drops what doesn't fit.
// It also drops control characters, and every escape sequence but SGR, so no text can command a terminal.
func parse(cells []Cell, text string) {
	var pen Style
	for x := 0; text != "" && x < len(cells); {
		if text[0] == ansi.ESC {
			size := sgrLength(text)
			if size > 0 {
				pen.apply(text[:size])
			} else {
				_, _, size, _ = ansi.DecodeSequence(text, ansi.NormalState, nil)
			}
			text = text[max(size, 1):]
			continue
		}
		glyph, width := firstGlyph(text)
		text = text[len(glyph):]
		switch {
		case width == 0:
			continue
		case x+width > len(cells):
			return
		case glyph == " ":
			cells[x] = Cell{glyph, pen.OnBlank()}
		default:
			cells[x] = Cell{glyph, pen}
			for i := 1; i < width; i++ {
				cells[x+i] = Cell{Style: pen}
			}
		}
		x += width
	}
}
