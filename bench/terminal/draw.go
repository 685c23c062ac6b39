package terminal

import (
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

const tabWidth = 8

func (s *Screen) print(r rune) {
	s.last = r
	if r > unicode.MaxASCII {
		r = '#'
	}
	if s.x == s.width {
		s.x = 0
		s.handleControl(ansi.LF)
	}
	s.cells[s.y*s.width+s.x] = byte(r)
	s.x++
}

func (s *Screen) handleControl(b byte) {
	switch {
	case b == ansi.CR:
		s.x = 0
	case b == ansi.BS:
		s.moveTo(min(s.x, s.width-1)-1, s.y)
	case b == ansi.HT:
		s.moveTo((s.x/tabWidth+1)*tabWidth, s.y)
	case b == ansi.LF && s.y == s.bottom-1:
		deleteCells(s.lines(s.top), s.width)
	case b == ansi.LF:
		s.moveTo(s.x, s.y+1)
	}
}

func (s *Screen) handleEscape(cmd ansi.Cmd) {
	switch reverseFeed := cmd.Final() == 'M'; {
	case reverseFeed && s.y == s.top:
		insertBlanks(s.lines(s.top), s.width)
	case reverseFeed:
		s.moveTo(s.x, s.y-1)
	}
}

// handleCSI applies the control sequences that Bubble Tea sends to an xterm.
func (s *Screen) handleCSI(cmd ansi.Cmd, params ansi.Params) {
	if cmd.Prefix() != 0 || cmd.Intermediate() != 0 {
		return
	}
	first, _, _ := params.Param(0, 0)
	second, _, _ := params.Param(1, 0)
	n, x := max(first, 1), min(s.x, s.width-1)
	line := s.cells[s.y*s.width:][:s.width]
	switch cmd.Final() {
	case 'A':
		s.moveTo(x, s.y-n)
	case 'B':
		s.moveTo(x, s.y+n)
	case 'C':
		s.moveTo(x+n, s.y)
	case 'D':
		s.moveTo(x-n, s.y)
	case 'G', '`':
		s.moveTo(n-1, s.y)
	case 'd':
		s.moveTo(x, n-1)
	case 'H':
		s.moveTo(second-1, n-1)
	case 'I':
		s.moveTo((x/tabWidth+n)*tabWidth, s.y)
	case 'Z':
		s.moveTo(((x+tabWidth-1)/tabWidth-n)*tabWidth, s.y)
	case 'J':
		erase(s.cells, s.y*s.width+x, first)
	case 'K':
		erase(line, x, first)
	case 'X':
		blank(line[x:min(x+n, s.width)])
	case '@':
		insertBlanks(line[x:], n)
	case 'P':
		deleteCells(line[x:], n)
	case 'L':
		insertBlanks(s.lines(s.y), n*s.width)
	case 'M':
		deleteCells(s.lines(s.y), n*s.width)
	case 'T':
		insertBlanks(s.lines(s.top), n*s.width)
	case 'S':
		deleteCells(s.lines(s.top), n*s.width)
	case 'b':
		for range n {
			s.print(s.last)
		}
	case 'r':
		s.top, s.bottom, s.x, s.y = n-1, second, 0, 0
		if second == 0 {
			s.bottom = s.height
		}
	}
}

func (s *Screen) moveTo(x, y int) { s.x, s.y = min(max(x, 0), s.width-1), min(max(y, 0), s.height-1) }

// lines returns the cells from a line down to the end of the scrolling region.
func (s *Screen) lines(from int) []byte {
	return s.cells[min(from, s.bottom)*s.width : s.bottom*s.width]
}

// erase blanks the cells from the cursor (part 0), up to it (1), or all of them.
func erase(cells []byte, cursor, part int) {
	switch part {
	case 0:
		cells = cells[cursor:]
	case 1:
		cells = cells[:cursor+1]
	}
	blank(cells)
}

// insertBlanks inserts n blanks at the start of the cells, and drops those that fall off the end.
func insertBlanks(cells []byte, n int) {
	n = min(n, len(cells))
	copy(cells[n:], cells)
	blank(cells[:n])
}

// deleteCells deletes n cells at the start, and fills the end with blanks.
func deleteCells(cells []byte, n int) {
	n = min(n, len(cells))
	kept := copy(cells, cells[n:])
	blank(cells[kept:])
}

func blank(cells []byte) {
	for i := range cells {
		cells[i] = ' '
	}
}
