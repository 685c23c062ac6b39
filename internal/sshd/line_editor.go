package sshd

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"arcade/internal/escape"
	"arcade/internal/refusal"
)

// lineEditor turns a terminal's keys into whole lines. Package term does the editing and keeps the history. It expects
// a VT100, so a keyReader and a plainEcho stand between it and the client, whose terminal may be dumb.
type lineEditor struct {
	terminal *term.Terminal
	echo     *plainEcho
	ready    bytes.Buffer // the part of a finished line that has not been read
}

func newLineEditor(keys io.Reader, echo io.Writer) *lineEditor {
	reader := &keyReader{in: bufio.NewReader(keys)}
	plain := &plainEcho{out: echo, keys: reader}
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{reader, plain}, "")

	// No line is this wide, so the editor never moves up or down, and the client's terminal does any wrapping.
	const neverWraps = 1 << 16
	_ = terminal.SetSize(neverWraps, 1) // With nothing typed, it has nothing to write.
	return &lineEditor{terminal: terminal, echo: plain}
}

// longestLine is the number of characters past which package term drops the rest of a line.
const longestLine = 4096

// errLineCut is returned in place of such a line, whose first part might pass for a shorter game. Reading may go on.
var errLineCut = refusal.New(refusal.BadRequest,
	"That line is too long for a terminal. The limit is %d characters. Connect with ssh -T instead.", longestLine)

func (e *lineEditor) Read(p []byte) (int, error) {
	if e.ready.Len() == 0 {
		e.echo.overflowed = false
		line, err := e.terminal.ReadLine()
		if err != nil {
			return 0, err
		}
		if e.echo.overflowed && utf8.RuneCountInString(line) == longestLine {
			return 0, errLineCut
		}
		e.ready.WriteString(line + "\n")
	}
	return e.ready.Read(p)
}

// editingKeys spells the keys that arrive as escape sequences in the one way that package term knows.
var editingKeys = map[rune]string{
	uv.KeyUp: "\x1b[A", uv.KeyDown: "\x1b[B", uv.KeyRight: "\x1b[C", uv.KeyLeft: "\x1b[D",
	uv.KeyHome: "\x1b[H", uv.KeyEnd: "\x1b[F", uv.KeyDelete: "\x1b[3~", uv.KeyKpEnter: "\r",
}

// keyReader returns one whole key from each read, and drops those that the editor has no use for. By itself,
// package term takes a CR and a later LF for two lines, and swallows what follows esc.
type keyReader struct {
	in   *bufio.Reader
	last rune // the first character of the last key
}

func (r *keyReader) Read(p []byte) (int, error) {
	for {
		key, err := r.next()
		if key != "" || err != nil {
			return copy(p, key), err
		}
	}
}

// next reads one key, and returns nothing if it is to be dropped.
func (r *keyReader) next() (string, error) {
	key, _, err := r.in.ReadRune()
	if err != nil {
		return "", err
	}
	afterCR := r.last == '\r'
	r.last = key
	switch {
	case key == ansi.ESC:
		_ = r.in.UnreadRune() // It can't fail just after ReadRune.
		return r.nextSequence()
	case key == '\n' && afterCR, key == utf8.RuneError, key == ansi.FF:
		return "", nil // The last of these would clear the screen.
	case key > unicode.MaxASCII && unicode.IsControl(key):
		return "", nil
	}
	return string(key), nil
}

// nextSequence reads the esc key or an escape sequence. It needs no timeout, since esc by itself does nothing here.
func (r *keyReader) nextSequence() (string, error) {
	for size := 2; ; size++ {
		start, err := r.in.Peek(size)
		if err != nil {
			return "", err
		}
		kind, length := escape.Measure(start)
		if kind == escape.Unfinished && size < escape.MaxLength {
			continue
		}
		_, event := new(uv.EventDecoder).Decode(start[:length])
		key, _ := event.(uv.KeyPressEvent)
		_, err = r.in.Discard(length)
		return editingKeys[key.Code], err
	}
}

// plainEcho rewrites the editor's echo without escape sequences, which a dumb terminal would print. It also allows for
// characters that are two columns wide, which the editor does not.
type plainEcho struct {
	out    io.Writer
	keys   *keyReader
	shown  []rune // the line that is being typed
	cursor int    // an index in shown

	overflowed bool // a character was typed when the line was full
}

func (e *plainEcho) Write(p []byte) (int, error) {
	var echo strings.Builder
	for rest := string(p); rest != ""; {
		var plain string
		plain, rest = e.translate(rest)
		echo.WriteString(plain)
	}
	if len(p) == 0 && unicode.IsGraphic(e.keys.last) {
		echo.WriteByte(ansi.BEL) // The editor has ignored a character, because the line is full.
		e.overflowed = true
	}
	if echo.Len() == 0 {
		return len(p), nil
	}
	_, err := io.WriteString(e.out, echo.String())
	return len(p), err
}

// translate rewrites the first step of an echo: the end of the line, a move to the left or right, or some text.
func (e *plainEcho) translate(echo string) (plain, rest string) {
	if after, ended := strings.CutPrefix(echo, "\r\n"); ended {
		e.shown, e.cursor = e.shown[:0], 0
		return "\n", after
	}
	if move, isMove := strings.CutPrefix(echo, "\x1b["); isMove {
		end := strings.IndexFunc(move, unicode.IsLetter)
		places, _ := strconv.Atoi(move[:end]) // A move by one place has no number.
		if move[end] == 'D' {
			return e.moveLeft(max(places, 1)), move[end+1:]
		}
		return e.moveRight(max(places, 1)), move[end+1:]
	}
	end := strings.IndexAny(echo, "\r\x1b")
	if end < 0 {
		end = len(echo)
	}
	return e.overwrite(echo[:end]), echo[end:]
}

func (e *plainEcho) moveLeft(places int) string {
	from := e.cursor
	e.cursor = max(from-places, 0)
	return strings.Repeat("\b", ansi.StringWidth(string(e.shown[e.cursor:from])))
}

// moveRight writes again the characters that the cursor passes.
func (e *plainEcho) moveRight(places int) string {
	from := e.cursor
	e.cursor = min(from+places, len(e.shown))
	return string(e.shown[from:e.cursor])
}

// overwrite replaces all that is right of the cursor, since the editor always writes as far as the end of the line.
func (e *plainEcho) overwrite(text string) string {
	leftOver := max(ansi.StringWidth(string(e.shown[e.cursor:]))-ansi.StringWidth(text), 0)
	e.shown = append(e.shown[:e.cursor], []rune(text)...)
	e.cursor = len(e.shown)
	return text + strings.Repeat(" ", leftOver) + strings.Repeat("\b", leftOver)
}
