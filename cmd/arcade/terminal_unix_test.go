//go:build unix

package main

import (
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// terminal is a program that runs in a real pty.
type terminal struct {
	*arcadetest.Screen
	cmd   *exec.Cmd
	drawn chan struct{} // closed once all its output is on the screen
}

func inTerminal(t *testing.T, cmd *exec.Cmd) terminal {
	t.Helper()
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	require.NoError(t, err)
	term := terminal{Screen: arcadetest.NewScreen(t, 80, 24, tty), cmd: cmd, drawn: make(chan struct{})}
	go func() {
		defer close(term.drawn)
		_, _ = io.Copy(term.Screen, tty) // Reading a pty always ends in an error.
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // It may have stopped already.
		term.exitStatus()
		_ = tty.Close()
	})
	return term
}

func (term terminal) exitStatus() int {
	_ = term.cmd.Wait() // The exit status is returned instead.
	<-term.drawn
	return term.cmd.ProcessState.ExitCode()
}

func TestPlayMeetsABotBesideARunningServer(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := binary.Serve(t, data)
	screen := inTerminal(t, arcade(t, "play", "--data", data))
	screen.Expect("Connect Four")
	screen.Type(arcadetest.Down, "b")
	screen.Expect("Easy bot", "Your turn")
	screen.Type("4")
	// The pattern matches whether the player or the bot moved first.
	screen.Until("the bot's answer", regexp.MustCompile(`1\. 4 +\d| 2\. \d`).MatchString)
	server.Dial(t, "ada").Must("new chess")

	second := inTerminal(t, arcade(t, "play", "--data", data))
	assert.Equal(t, 1, second.exitStatus())
	assert.Contains(t, second.Raw.String(), "another arcade is using it")

	screen.Type(arcadetest.CtrlC)
	assert.Zero(t, screen.exitStatus())
	assert.False(t, screen.AltScreen())
	assert.FileExists(t, filepath.Join(data, "local.db"))
}

func TestPlayNeedsATerminal(t *testing.T) {
	t.Parallel()
	assert.Contains(t, errorLine(t, arcade(t, "play"), 1), "play needs a terminal")
}

func TestASignalTellsEveryoneAndStopsCleanly(t *testing.T) {
	t.Parallel()
	const farewell = "The arcade is shutting down. Your games are saved."
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		data := t.TempDir()
		server := binary.Serve(t, data)
		ada, grace, linus := server.Dial(t, "ada"), server.Dial(t, "grace"), server.Dial(t, "linus")
		api := ada.API()
		code := api.New("connect4", `"seats":"me,me"`).Code
		api.Move(code, "4")
		screen, lines := grace.Screen("watch "+code, 80, 24), linus.Lines("watch "+code)
		screen.Expect("Connect Four")
		lines.Expect("Connect Four")

		require.NoError(t, server.Process.Signal(signal))
		api.AwaitEvent("closing", farewell)
		api.Stderr.Expect(t, farewell)
		lines.Expect(farewell)
		screen.Wait()
		screen.Expect(farewell)
		assert.False(t, screen.AltScreen())
		for _, client := range []*arcadetest.Client{ada, grace, linus} {
			_ = client.Close() // A real ssh also disconnects once its session is over.
		}
		assert.NoError(t, server.Wait())
		assert.NotContains(t, server.Output.String(), "level=ERROR")
		assert.Equal(t, []string{"4"}, binary.Serve(t, data).Dial(t, "ada").API().Do("get", code).Moves)
	}
}

func TestColourIsTheClientsThoughTheServerHasNoTerminal(t *testing.T) {
	t.Parallel()
	serve := arcade(t, "serve", "--listen", "127.0.0.1:0")
	serve.Env = append(serve.Env, "TERM=dumb", "NO_COLOR=1")
	ada := arcadetest.Start(t, serve).Dial(t, "ada")
	drawn := func(env ...string) string {
		screen := ada.Screen("new chess seats=me,me", 80, 24, env...)
		screen.Expect("Moves", "esc")
		return screen.Raw.String()
	}
	assert.Contains(t, drawn("COLORTERM=truecolor"), "48;2;")
	assert.Contains(t, drawn("TERM=xterm-256color"), "48;5;")
	assert.NotRegexp(t, `[34]8;[25];`, drawn("NO_COLOR=1"))
}

func TestCopyDrawsABarInATerminal(t *testing.T) {
	t.Parallel()
	url, data := postgres.Database(t), t.TempDir()
	binary.Serve(t, data).Kill()
	screen := inTerminal(t, arcade(t, "copy", "--data", data, "--database", url))
	assert.Zero(t, screen.exitStatus())
	assert.Regexp(t, `^▌{40,} 100%  \d+ of \d+ rows *\nCopied the arcade`, screen.Text())
}
