package render

import (
	"slices"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// unknown stands for the cursor's column or row when terminals may disagree about it. The next move is then absolute.
const unknown = -1

// encoder encodes the runs of one frame as escape sequences. Colours aside, it draws with those that a VT100 has.
type encoder struct {
	out           []byte
	width, height int
	x, y          int // where the cursor is
	pen           Style
}

// encoders are shared by all connections, so that none keeps a buffer as large as its largest frame.
var encoders = sync.Pool{New: func() any { return new(encoder) }}

func (e *encoder) reset(width, height int) {
	*e = encoder{out: e.out[:0], width: width, height: height, x: unknown, y: unknown}
}

func (e *encoder) write(sequence string) { e.out = append(e.out, sequence...) }

// synchronize asks the terminal to show none of what has been written until it has it all. A terminal that does not
// have this mode ignores the request.
func (e *encoder) synchronize() {
	e.out = slices.Insert(e.out, 0, []byte(ansi.SetModeSynchronizedOutput)...)
	e.write(ansi.ResetModeSynchronizedOutput)
}

func (e *encoder) writeRun(run Run) {
	// Some terminals scroll as soon as the bottom right cell is written. Wrapping is turned on again in the same
	// write, so a client that is cut off is never left without it.
	mayScroll := run.Y == e.height-1 && run.X+len(run.Cells) == e.width
	if mayScroll {
		e.write(ansi.ResetModeAutoWrap)
	}
	for i, cell := range run.Cells {
		if cell.Glyph != "" {
			e.moveTo(run.X+i, run.Y)
			e.writeCell(cell)
		} else {
			e.x = unknown // Terminals disagree on the width of some wide glyphs.
		}
	}
	if mayScroll {
		e.write(ansi.SetModeAutoWrap)
	}
	if run.ClearRest {
		e.moveTo(run.X+len(run.Cells), run.Y)
		e.setPen(Style{})
		e.write(ansi.EraseLineRight)
	}
}

func (e *encoder) writeCell(cell Cell) {
	if cell.Glyph != " " || e.pen.OnBlank() != cell.Style {
		e.setPen(cell.Style)
	}
	e.write(cell.Glyph)
	e.x++
	// Terminals disagree on where the cursor is after the last column, and after a glyph of several runes.
	_, size := utf8.DecodeRuneInString(cell.Glyph)
	if e.x == e.width || size < len(cell.Glyph) {
		e.x = unknown
	}
}

func (e *encoder) moveTo(x, y int) {
	switch {
	case y != e.y || e.x == unknown:
		e.write("\x1b[")
		e.writeNumber(y + 1)
		e.write(";")
		e.writeNumber(x + 1)
		e.write("H")
	case x == e.x+1:
		e.write("\x1b[C")
	case x > e.x:
		e.write("\x1b[")
		e.writeNumber(x - e.x)
		e.write("C")
	}
	e.x, e.y = x, y
}

func (e *encoder) writeNumber(n int) { e.out = strconv.AppendInt(e.out, int64(n), 10) }

func (e *encoder) setPen(style Style) {
	e.out = style.AppendChange(e.out, e.pen)
	e.pen = style
}
