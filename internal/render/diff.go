package render

import (
	"slices"
	"sync"
)

// Run is a stretch of changed cells in one row. It may include single unchanged spaces between them.
// It never starts or ends inside a wide glyph.
type Run struct {
	X, Y      int
	Cells     []Cell
	ClearRest bool // whether the rest of the row, after Cells, has become blank
}

// Differ finds the cells that change from one frame to the next. The zero Differ is ready to use.
type Differ struct {
	width int
	rows  [][]Span
}

// Fits reports whether a frame has the size of the last one.
// If it doesn't, Diff compares it with a blank window, so the caller must clear the window first.
func (d *Differ) Fits(f Frame) bool { return f.Width == d.width && len(f.Rows) == len(d.rows) }

// Forget discards the last frame, so that all of the next one is drawn.
func (d *Differ) Forget() { *d = Differ{} }

// Diff calls changed for each run, from the top left, and remembers the frame. The frame may be reused afterwards.
// A run's cells are valid only until changed returns.
func (d *Differ) Diff(f Frame, changed func(Run)) {
	if !d.Fits(f) {
		*d = Differ{width: f.Width, rows: make([][]Span, len(f.Rows))}
	}
	buffers := rowBuffers.Get().(*rowPair)
	defer rowBuffers.Put(buffers)
	for y, row := range f.Rows {
		if slices.Equal(d.rows[y], row) {
			// Equal text may be a new copy, and keeping the old one too would double a screen's memory.
			copy(d.rows[y], row)
			continue
		}
		buffers.compare(d.rows[y], row, f.Width, y, changed)
		clear(d.rows[y])
		d.rows[y] = append(d.rows[y][:0], row...)
	}
}

// rowPair holds buffers for the old and the new cells of one row. All connections share a pool of them.
type rowPair struct{ before, after []Cell }

var rowBuffers = sync.Pool{New: func() any { return new(rowPair) }}

// compare finds the runs in one row. It makes cells only of the spans between the first and the last that differ.
func (p *rowPair) compare(before, after []Span, width, y int, changed func(Run)) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	reachesEdge := true
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after, reachesEdge = before[:len(before)-1], after[:len(after)-1], false
	}
	from, to := width, 0
	for _, spans := range [2][]Span{before, after} {
		if len(spans) > 0 {
			from, to = min(from, spans[0].From), max(to, spans[len(spans)-1].To)
		}
	}
	to = min(to, width)
	if from >= to {
		return
	}
	p.before, p.after = cellsOf(before, from, to, p.before), cellsOf(after, from, to, p.after)

	end := len(p.after)
	for reachesEdge && end > 0 && p.after[end-1] == blank {
		end--
	}
	for x := 0; x < end; x++ {
		start := x
		for x < end && (p.after[x] != p.before[x] || x > start && p.continuesRun(x)) {
			x++
		}
		if x > start {
			changed(Run{X: from + start, Y: y, Cells: p.after[start:x]})
		}
	}
	if !slices.Equal(p.before[end:], p.after[end:]) {
		changed(Run{X: from + end, Y: y, ClearRest: true})
	}
}

// continuesRun reports whether a cell that has not changed belongs to the run before it all the same.
// The second half of a wide glyph does. So does a space between two changed words, since skipping it would cost more.
func (p *rowPair) continuesRun(x int) bool {
	cell, next := p.after[x], x+1
	isSpace := cell == Cell{" ", p.after[x-1].Style.OnBlank()}
	return cell.Glyph == "" || isSpace && next < len(p.after) && p.after[next] != p.before[next]
}

// cellsOf returns the cells of some columns of a row, in a buffer that it is given.
func cellsOf(spans []Span, from, to int, buffer []Cell) []Cell {
	cells := slices.Grow(buffer[:0], to-from)[:to-from]
	for x := range cells {
		cells[x] = blank
	}
	for _, span := range spans {
		if span.From < to {
			parse(cells[span.From-from:min(span.To, to)-from], span.Text)
		}
	}
	return cells
}
