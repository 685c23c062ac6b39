package arcadetest

import (
	"cmp"
	"io"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// Lines is a session of plain text that goes on.
type Lines struct {
	Session *ssh.Session
	Output  Transcript // with the errors, unless the session sends those elsewhere

	t     testing.TB
	input io.WriteCloser
}

// Lines runs a command, or the lobby, with no terminal.
func (c *Client) Lines(command string) *Lines {
	c.t.Helper()
	return c.lines(c.session(), command)
}

// DumbTerminal runs a command, or the lobby, with TERM=dumb.
func (c *Client) DumbTerminal(command string) *Lines {
	c.t.Helper()
	return c.DumbTerminalWith(command, nil)
}

// DumbTerminalWith is like DumbTerminal, for a terminal with certain modes.
func (c *Client) DumbTerminalWith(command string, modes ssh.TerminalModes) *Lines {
	c.t.Helper()
	session := c.session()
	require.NoError(c.t, session.RequestPty("dumb", 24, 80, modes))
	return c.lines(session, command)
}

func (c *Client) lines(session *ssh.Session, command string) *Lines {
	c.t.Helper()
	input, err := session.StdinPipe()
	require.NoError(c.t, err)
	l := &Lines{Session: session, t: c.t, input: input}
	session.Stdout, session.Stderr = &l.Output, cmp.Or[io.Writer](session.Stderr, &l.Output)
	start(c.t, session, command)
	return l
}

// Type sends text as it is.
func (l *Lines) Type(text string) {
	l.t.Helper()
	_, err := io.WriteString(l.input, text)
	require.NoError(l.t, err)
}

// Send sends a line.
func (l *Lines) Send(line string) {
	l.t.Helper()
	l.Type(line + "\n")
}

// Expect waits for some text after the last that was expected, and returns what came up to its end.
func (l *Lines) Expect(text string) string {
	l.t.Helper()
	return l.Output.Expect(l.t, text)
}

// Wait waits for the session to end, and returns its exit status.
func (l *Lines) Wait() int {
	l.t.Helper()
	return waitForExit(l.t, l.Session)
}
