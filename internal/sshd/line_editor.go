package sshd

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// maxLineLength is the most characters in a line typed at a terminal, as in a Unix one.
const maxLineLength = 4096

// lineEditor does what a terminal's driver does in canonical mode: it echoes keys, handles backspace, and delivers
// whole lines.
// Unlike golang.org/x/term it writes no escape sequence, which a dumb terminal would print.
type lineEditor struct {
	keys  *bufio.Reader
	echo  io.Writer
	line  []rune
	ready bytes.Buffer // finished lines that have not been read
	last  rune         // the previous key, so that CR LF ends only one line
}

func newLineEditor(terminal io.ReadWriter) *lineEditor {
	return &lineEditor{keys: bufio.NewReader(terminal), echo: terminal}
}

func (e *lineEditor) Read(p []byte) (int, error) {
	for e.ready.Len() == 0 {
		key, _, err := e.keys.ReadRune()
		if err != nil {
			return 0, err
		}
		if key == ansi.ETX || key == ansi.EOT && len(e.line) == 0 {
			return 0, io.EOF
		}
		echo := e.press(key)
		if _, err := io.WriteString(e.echo, echo); err != nil {
			return 0, err
		}
		e.last = key
	}
	return e.ready.Read(p)
}

// press applies a key to the line, and returns what to echo.
func (e *lineEditor) press(key rune) string {
	switch {
	case key == '\r' || key == '\n' && e.last != '\r':
		e.ready.WriteString(string(e.line) + "\n")
		e.line = e.line[:0]
		return "\n"
	case (key == ansi.DEL || key == ansi.BS) && len(e.line) > 0:
		erased := e.line[len(e.line)-1]
		e.line = e.line[:len(e.line)-1]
		return strings.Repeat("\b \b", ansi.StringWidth(string(erased)))
	case unicode.IsControl(key):
		return ""
	case len(e.line) >= maxLineLength:
		return "\a"
	}
	e.line = append(e.line, key)
	return string(key)
}
