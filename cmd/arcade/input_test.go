package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

const mebibyte = 1 << 20

func TestAFloodOfKeysOrChatHoldsUpNobody(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	ken := game.Dial(t, "ken")
	screen := ken.Screen("new tictactoe seats=me,me", 80, 24)
	screen.Expect("Moves")
	game.playDuring(func() {
		circle := arcadetest.Up + arcadetest.Left + arcadetest.Down + arcadetest.Right
		screen.Type(strings.Repeat(circle, 20_000), arcadetest.CtrlC)
		assert.Zero(t, screen.Wait())
	})
	game.playDuring(func() {
		request := `{"op":"say","table":"` + game.code + `","text":"spam"}` + "\n"
		said := ken.Pipe("api", strings.Repeat(request, 300)).Stdout
		assert.Greater(t, strings.Count(said, "rate_limited"), 200)
	})
	require.NoError(t, ken.Close())
	game.assertIdle()
}

func TestEndlessInputIsNotKept(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	before, ken := game.heap(), game.Dial(t, "ken")
	screen, api, dumb := ken.Screen("", 80, 24), ken.API(), ken.Lines("")
	screen.Expect("Chess")
	screen.Type("t", ansi.BracketedPasteStart)
	variables, err := ken.NewSession()
	require.NoError(t, err)
	game.playDuring(func() {
		chunk := strings.Repeat("x", mebibyte/8)
		for i := range 16 * 8 {
			screen.Type(chunk)
			api.Type(chunk)
			dumb.Type(chunk)
			assert.NoError(t, variables.Setenv(fmt.Sprint("LC_", i), chunk))
		}
	})
	assert.Less(t, game.heap()-before, 12.0*mebibyte, "of 16 MiB sent each of four ways")

	assert.Equal(t, "bad_request", api.Call("").Error.Code)
	api.Must(`{"op":"whoami"}`)
	screen.Type(ansi.BracketedPasteEnd, arcadetest.CtrlC)
	assert.Zero(t, screen.Wait())
	require.NoError(t, ken.Close())
	game.assertIdle()
}

func TestRandomBytesHarmNothing(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	random := rand.NewChaCha8([32]byte{7})
	noise := func() string {
		bytes, _ := io.ReadAll(io.LimitReader(random, 16<<10))
		// Ctrl+C is replaced because it would simply end the session.
		return strings.ReplaceAll(string(bytes), arcadetest.CtrlC, "\x1b[")
	}
	for _, conn := range []io.Closer{
		dialTCP(t, game.Process, noise()),
		dialTCP(t, game.Process, "SSH-2.0-noise\r\n"+noise()),
	} {
		game.play()
		_ = conn.Close()
	}
	guest := game.DialGuest(t)
	for _, id := range []string{"", "chess", "connect4", "tictactoe", "cube", "snakes", "tiles"} {
		command := ""
		if id != "" {
			command = "new " + id + " seats=me,bot:easy private=true"
		}
		session, err := guest.NewSession()
		require.NoError(t, err)
		require.NoError(t, session.RequestPty("xterm-256color", 24, 80, nil))
		session.Stdin = strings.NewReader(noise()[:600])
		require.NoError(t, session.Start(command))
		game.playDuring(func() { assert.NoError(t, session.Wait(), id) })
	}
	assert.Zero(t, guest.Pipe("api", noise()).Status)
	assert.Zero(t, guest.Pipe("", noise()).Status)
	assert.Equal(t, 2, guest.Run(noise()).Status)
	require.NoError(t, guest.Close())
	game.assertIdle()
}

func TestGuessingAtCodesIsStoppedByAddress(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t, "--max-rate", "0")
	private := game.players[0].New("chess", `"private":true`).Code
	for range 10 {
		// Each guess comes from a new guest, which must not reset the limit.
		guest := game.DialGuest(t)
		guest.Pipe("api", strings.Repeat(`{"op":"get","table":"AAAAAAAA"}`+"\n", 20))
		require.NoError(t, guest.Close())
	}
	guest := game.DialGuest(t)
	guesses := strings.Repeat(`{"op":"get","table":"AAAAAAAA"}`+"\n"+`{"op":"get","table":"`+private+`"}`+"\n", 50)
	assert.Greater(t, strings.Count(guest.Pipe("api", guesses).Stdout, "rate_limited"), 60,
		"a right guess looks like a wrong one")
	game.players[0].Do("get", private)
	require.NoError(t, guest.Close())
	game.assertIdle()
}

func TestAnyWindowAndAStormOfResizes(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	before, ken := game.heap(), game.Dial(t, "ken")
	for _, side := range []int{0, 1, 65535, 1<<32 - 1} {
		session, err := ken.NewSession()
		require.NoError(t, err)
		keys, err := session.StdinPipe()
		require.NoError(t, err)
		shown := &arcadetest.Transcript{}
		session.Stdout = shown
		require.NoError(t, session.RequestPty("xterm", side, side, nil))
		require.NoError(t, session.Start("watch "+game.code))
		shown.Expect(t, ansi.SetModeAltScreenSaveCursor)
		game.playDuring(func() {
			for i := range 3000 {
				assert.NoError(t, session.WindowChange([]int{0, 1, 17, 65535}[i%4], []int{65535, 0, 41, 1, 200}[i%5]))
			}
			// A terminal can also report its size with these escape sequences.
			_, _ = io.WriteString(keys, "\x1b[8;65535;65535t\x1b[48;65535;65535;0;0t")
			assert.NoError(t, session.WindowChange(7, 39))
		})
		shown.Expect(t, "39x7")
		assert.Less(t, game.heap()-before, 50.0*mebibyte)
		require.NoError(t, session.Close())
	}
	require.NoError(t, ken.Close())
	game.assertIdle()
}

func TestAnyTermOrVariableGetsAScreen(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	ken := game.Dial(t, "ken")
	for _, term := range []string{
		"", "../../no/such/file", "vt100", "tmux-256color", "\x1b[2J\x00\xff", strings.Repeat("x", 20_000),
	} {
		screen := ken.Screen("", 80, 24, "TERM="+term, "TTY_FORCE=1", "TMUX=none", "TERMINFO=none", "TEA_DEBUG=1",
			"LANG=\xff\n", "COLORTERM="+term, "ARCADE_THEME=no-such-theme", "=", "LC_ALL=a=b")
		screen.Expect("Chess", "ken")
		screen.Type(arcadetest.CtrlC)
		assert.Zero(t, screen.Wait())
	}
	require.NoError(t, ken.Close())
	game.assertIdle()
}
