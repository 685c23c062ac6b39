package arcadetest

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// Keys, as a terminal sends them.
const (
	Return    = "\r"
	Tab       = "\t"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	Esc       = "\x1b[27u" // spelled so that it can't join the next key
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
)

// Screen is an emulated terminal. Write draws on it.
type Screen struct {
	Session *ssh.Session // nil if some other program is the client
	Raw     Transcript   // every byte that it has been sent

	t    testing.TB
	keys io.Writer
	changing
	terminal *vt.Emulator
	midFrame bool // only a part of a large frame has arrived, which a test must not read
}

// NewScreen makes a terminal whose keys, and answers to queries, go to a writer.
func NewScreen(t testing.TB, width, height int, keys io.Writer) *Screen {
	s := &Screen{t: t, keys: keys, terminal: vt.NewEmulator(width, height)}
	s.terminal.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { s.midFrame = s.midFrame || mode == ansi.ModeSynchronizedOutput },
		DisableMode: func(mode ansi.Mode) { s.midFrame = s.midFrame && mode != ansi.ModeSynchronizedOutput },
	})
	go func() {
		_, _ = io.Copy(keys, s.terminal)
		_, _ = io.Copy(io.Discard, s.terminal) // the emulator blocks unless its answers are read
	}()
	t.Cleanup(func() { _ = s.terminal.InputPipe().(io.Closer).Close() })
	return s
}

// Screen runs a command, or the lobby, in a terminal. Each of env is NAME=VALUE. Motion is off unless env sets it.
func (c *Client) Screen(command string, width, height int, env ...string) *Screen {
	c.t.Helper()
	session := c.session()
	keys, err := session.StdinPipe()
	require.NoError(c.t, err)
	s := NewScreen(c.t, width, height, &lockedWriter{w: keys})
	s.Session, session.Stdout, session.Stderr = session, s, s

	variables := map[string]string{"TERM": "xterm-256color", "ARCADE_MOTION": "off"}
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		variables[name] = value
	}
	for name, value := range variables {
		require.NoError(c.t, session.Setenv(name, value))
	}
	require.NoError(c.t, session.RequestPty(variables["TERM"], height, width, nil))
	start(c.t, session, command)
	return s
}

func (s *Screen) Write(p []byte) (n int, err error) {
	_, _ = s.Raw.Write(p)
	s.change(func() { n, err = s.terminal.Write(p) })
	return n, err
}

// Text is what the screen shows now.
func (s *Screen) Text() string {
	s.t.Helper()
	return s.Until("a whole frame", func(string) bool { return true })
}

// Until waits for the screen's text to pass a test, and returns it.
func (s *Screen) Until(wanted string, passes func(text string) bool) (text string) {
	s.t.Helper()
	if !s.await(func() bool { text = s.terminal.String(); return !s.midFrame && passes(text) }) {
		require.FailNow(s.t, "the screen never changed as it should", "wanted %s, but it shows:\n%s", wanted, text)
	}
	return text
}

// Expect waits for the screen to show all of some texts at once, and returns all that it then shows.
func (s *Screen) Expect(texts ...string) string {
	s.t.Helper()
	return s.Until(fmt.Sprintf("%q", texts), func(shown string) bool {
		for _, text := range texts {
			if !strings.Contains(shown, text) {
				return false
			}
		}
		return true
	})
}

// ExpectGone waits for the screen not to show a text.
func (s *Screen) ExpectGone(text string) {
	s.t.Helper()
	s.Until(fmt.Sprintf("no %q", text), func(shown string) bool { return !strings.Contains(shown, text) })
}

// Type presses keys.
func (s *Screen) Type(keys ...string) {
	s.t.Helper()
	_, err := io.WriteString(s.keys, strings.Join(keys, ""))
	require.NoError(s.t, err)
}

// Click clicks a cell, counted from 0.
func (s *Screen) Click(x, y int) {
	s.t.Helper()
	s.Type(ansi.MouseSgr(0, x, y, false), ansi.MouseSgr(0, x, y, true))
}

// Drag holds the left button down, and moves the mouse by a number of cells. Release ends the drag.
func (s *Screen) Drag(x, y, right, down int) {
	s.t.Helper()
	moving := ansi.EncodeMouseButton(ansi.MouseLeft, true, false, false, false)
	s.Type(ansi.MouseSgr(0, x, y, false), ansi.MouseSgr(moving, x+right, y+down, false))
}

// Release lets go of the left button over a cell.
func (s *Screen) Release(x, y int) {
	s.t.Helper()
	s.Type(ansi.MouseSgr(0, x, y, true))
}

// Find waits for a text, and returns the cell at which it first starts.
func (s *Screen) Find(text string) (x, y int) {
	s.t.Helper()
	before, _, _ := strings.Cut(s.Expect(text), text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// Resize changes the size of the window.
func (s *Screen) Resize(width, height int) {
	s.t.Helper()
	s.change(func() { s.terminal.Resize(width, height) })
	require.NoError(s.t, s.Session.WindowChange(height, width))
}

// AltScreen reports whether a program has the terminal's whole screen.
func (s *Screen) AltScreen() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.terminal.IsAltScreen()
}

// Wait waits for the session to end, and returns its exit status.
func (s *Screen) Wait() int {
	s.t.Helper()
	return waitForExit(s.t, s.Session)
}

// lockedWriter lets a test's keys and the terminal's answers share an SSH channel.
type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}
