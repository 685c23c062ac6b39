//go:build unix

package main

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside"
)

// playInside runs arcade play in a program such as tmux, which is given its own directory for sockets.
func playInside(t *testing.T, program string, flags ...string) terminal {
	t.Helper()
	sockets, err := os.MkdirTemp("", "arcade") //nolint:usetesting // A test's own path is too long for a socket.
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(sockets) })
	play := []string{binary.Path(t), "play", "--data", t.TempDir()}
	cmd := exec.Command(outside.Program(t, program), append(flags, play...)...)
	cmd.Env = []string{
		"TERM=xterm", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"),
		"HOME=" + sockets, "TMUX_TMPDIR=" + sockets, "SCREENDIR=" + sockets,
	}
	screen := inTerminal(t, cmd)
	t.Cleanup(func() {
		if t.Failed() {
			// The program's server would outlive a client that is killed, so the arcade is made to quit.
			screen.Type(arcadetest.CtrlC)
			screen.exitStatus()
		}
	})
	return screen
}

func TestPlayReadsKeysAsAServerDoes(t *testing.T) {
	t.Parallel()
	screen := inTerminal(t, arcade(t, "play", "--data", t.TempDir()))
	screen.Expect("Hot seat")
	screen.Type("Р") // This is the key H on a Russian layout.
	screen.Expect("No moves yet")
	screen.Type("/oops")
	screen.Expect("oops")
	screen.Type("\x1b/e4\n")
	screen.Expect("1. e4")
	screen.Type(arcadetest.CtrlC)
	assert.Zero(t, screen.exitStatus())
}

func TestInTmuxEscAndTheNextKeyAreBothPressed(t *testing.T) {
	t.Parallel()
	screen := playInside(t, "tmux", "-f", os.DevNull, "new-session")
	screen.Expect("Hot seat")
	screen.Type("h")
	screen.Expect("No moves yet")
	screen.Type("/oops")
	screen.Expect("oops")
	screen.Type("\x1b/e4\r")
	screen.Expect("1. e4")
	screen.Type(arcadetest.CtrlC)
	assert.Zero(t, screen.exitStatus())
}

func TestInGNUScreenControlQGoesBack(t *testing.T) {
	t.Parallel()
	const controlQ = "\x11"
	screen := playInside(t, "screen", "-c", os.DevNull)
	screen.Expect("Hot seat")
	screen.Type("h")
	screen.Expect("ctrl+q lobby")
	screen.Type("/oops")
	screen.Expect("oops", "ctrl+q close")
	screen.Type("\x1b", controlQ)
	screen.Expect("ctrl+q lobby")
	screen.Type(controlQ)
	screen.Expect("q quit")
	screen.Type("q")
	assert.Zero(t, screen.exitStatus())
}
