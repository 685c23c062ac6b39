package web

import (
	"encoding/json"
	"strconv"
	"sync"
	"unicode/utf8"

	"arcade/internal/render"
)

// defaultColour stands for the page's own foreground or background. Any other colour is sent as 0xRRGGBB.
const defaultColour = -1

// cellWriter spells changed cells as a JSON array of steps, which screen.js follows in order:
//
//	[x, y]                        moves to a cell
//	[fg, bg, attributes]          sets the style; each message begins with none
//	"text"                        writes one code point in each cell
//	{"glyph": "日", "width": 2}   writes a character that is wide, or is made of several code points
//	0                             blanks the rest of the row
//
// It appends the JSON itself, because this runs for every cell of every move.
type cellWriter struct {
	out    []byte
	style  render.Style
	inText bool // a string is open
}

var cellWriters = sync.Pool{New: func() any { return new(cellWriter) }}

func (w *cellWriter) reset() { *w = cellWriter{out: w.out[:0]} }

// finish returns nil if no cell has changed. The result is valid until the next reset.
func (w *cellWriter) finish() json.RawMessage {
	if len(w.out) == 0 {
		return nil
	}
	w.closeText()
	w.out[0] = '[' // It was the comma before the first step.
	w.out = append(w.out, ']')
	return w.out
}

func (w *cellWriter) writeRun(run render.Run) {
	w.writeNumbers(run.X, run.Y)
	for i, cell := range run.Cells {
		if cell.Glyph == "" {
			continue
		}
		if cell.Style != w.style && (cell.Glyph != " " || cell.Style != w.style.OnBlank()) {
			w.style = cell.Style
			w.writeNumbers(colourNumber(w.style.FG), colourNumber(w.style.BG), int(w.style.Attr))
		}
		width := 1
		for i+width < len(run.Cells) && run.Cells[i+width].Glyph == "" {
			width++
		}
		w.writeGlyph(cell.Glyph, width)
	}
	if run.ClearRest {
		w.beginStep("0")
	}
}

func (w *cellWriter) writeGlyph(glyph string, width int) {
	if width > 1 || utf8.RuneCountInString(glyph) > 1 {
		w.beginStep(`{"glyph":"`)
		w.appendEscaped(glyph)
		w.out = append(strconv.AppendInt(append(w.out, `","width":`...), int64(width), 10), '}')
		return
	}
	if !w.inText {
		w.beginStep(`"`)
		w.inText = true
	}
	w.appendEscaped(glyph)
}

// appendEscaped has only two characters to escape, since a cell never holds a control character.
func (w *cellWriter) appendEscaped(glyph string) {
	for i := range len(glyph) {
		if glyph[i] == '"' || glyph[i] == '\\' {
			w.out = append(w.out, '\\')
		}
		w.out = append(w.out, glyph[i])
	}
}

func (w *cellWriter) writeNumbers(numbers ...int) {
	w.beginStep("[")
	for _, n := range numbers {
		w.out = append(strconv.AppendInt(w.out, int64(n), 10), ',')
	}
	w.out[len(w.out)-1] = ']'
}

func (w *cellWriter) beginStep(start string) {
	w.closeText()
	w.out = append(append(w.out, ','), start...)
}

func (w *cellWriter) closeText() {
	if w.inText {
		w.out, w.inText = append(w.out, '"'), false
	}
}

func colourNumber(c render.Colour) int {
	if c == 0 {
		return defaultColour
	}
	r, g, b, _ := c.ANSI().RGBA()
	return int(r>>8<<16 | g>>8<<8 | b>>8)
}
