// Package terminal follows what a server draws, cheaply enough to do so for ten thousand players at once.
// It keeps one byte a cell and no colours. A character outside ASCII shows as '#'.
package terminal

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Size is a window's columns and lines.
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Width, s.Height) }

// Screen is the text in a terminal's window. Write draws on it.
type Screen struct {
	width, height int
	parser        *ansi.Parser
	cells         []byte
	x, y          int // x equals width once a line is full
	top, bottom   int // the scrolling region, which excludes the line bottom
	last          rune
}

// New returns a blank screen.
func New(size Size) *Screen {
	s := &Screen{
		width:  size.Width,
		height: size.Height,
		parser: new(ansi.Parser),
		cells:  bytes.Repeat([]byte{' '}, size.Width*size.Height),
		bottom: size.Height,
	}
	s.parser.SetParamsSize(32)
	s.parser.SetDataSize(1) // Window titles and similar data are not kept.
	s.parser.SetHandler(ansi.Handler{
		Print:     s.print,
		Execute:   s.handleControl,
		HandleEsc: s.handleEscape,
		HandleCsi: s.handleCSI,
	})
	return s
}

func (s *Screen) Write(drawn []byte) (int, error) {
	for _, b := range drawn {
		s.parser.Advance(b)
	}
	return len(drawn), nil
}

// Shows reports whether a text is on the screen.
func (s *Screen) Shows(text string) bool { return bytes.Contains(s.cells, []byte(text)) }

// Under finds the first occurrence of a text, and returns the next line from that column on. It returns "" if the
// text is not on the screen.
func (s *Screen) Under(text string) string {
	at := bytes.Index(s.cells[:len(s.cells)-s.width], []byte(text))
	if at < 0 {
		return ""
	}
	return string(s.cells[at+s.width : (at/s.width+2)*s.width])
}

func (s *Screen) String() string {
	var lines []string
	for line := range slices.Chunk(s.cells, s.width) {
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return strings.Join(lines, "\n")
}
