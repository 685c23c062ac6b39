package tui_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/address"
	"arcade/internal/game"
	"arcade/internal/hosting"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/lobby"
	"arcade/tui"
)

// These tests run in fake time, where a goroutine that is left behind fails the test.

// running is Run in an emulated terminal.
type running struct {
	*arcadetest.Screen
	keys    io.Closer
	resizes chan tui.Size
	ended   chan error
}

func run(ctx context.Context, t *testing.T, v *lobby.Visit, start tui.Start) running {
	in, keys := io.Pipe()
	r := running{arcadetest.NewScreen(t, 80, 24, keys), keys, make(chan tui.Size), make(chan error, 1)}
	go func() {
		defer in.Close()
		terminal := tui.Terminal{In: in, Out: r, Env: []string{"TERM=xterm", "ARCADE_MOTION=off"}, Resizes: r.resizes}
		r.ended <- tui.Run(ctx, v, terminal, start)
	}()
	return r
}

func TestEveryWayOutLeavesTheTerminalAsItWas(t *testing.T) {
	t.Parallel()
	stopped := errors.New("stopped")
	for _, way := range []string{"q", "ctrl+c", "end of input", "context", "visit"} {
		synctest.Test(t, func(t *testing.T) {
			v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
			ctx, stop := context.WithCancelCause(t.Context())
			defer stop(nil)
			r := run(ctx, t, v, tui.Start{})
			r.Expect("q quit")
			var want error
			switch way {
			case "q":
				r.Type("q", strings.Repeat("x", 200))
			case "ctrl+c":
				r.Type("h", "t", arcadetest.CtrlC)
			case "end of input":
				require.NoError(t, r.keys.Close())
			case "context":
				want = stopped
				stop(stopped)
			case "visit":
				v.Close()
				want = context.Cause(v.Me.Context())
			}
			assert.Equal(t, want, <-r.ended, way)
			assert.False(t, r.AltScreen(), way)
			r.Raw.Expect(t, ansi.SetModeMouseButtonEvent)
			r.Raw.Expect(t, ansi.ResetModeMouseButtonEvent)
			assert.Contains(t, r.Raw.String(), ansi.SetModeTextCursorEnable, way)
		})
	}
}

func TestAFailedWriteEndsTheScreens(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		in, _ := io.Pipe()
		defer in.Close()
		gone, out := io.Pipe()
		require.NoError(t, gone.Close())
		visit := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
		err := tui.Run(t.Context(), visit, tui.Terminal{In: in, Out: out}, tui.Start{})
		assert.ErrorIs(t, err, io.ErrClosedPipe)
	})
}

// mislabelledGame has another game's id, so the board that is chosen for it panics.
type mislabelledGame struct{ game.Game }

func (i mislabelledGame) Info() game.Info {
	info := i.Game.Info()
	info.ID = "tiles"
	return info
}

func TestAPanicInAScreenIsAnError(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t, func(c *hosting.Config) {
			c.Catalog[1].Game = mislabelledGame{c.Catalog[1].Game}
		})
		r := run(t.Context(), t, arcadetest.Enter(t, arcade, "ada"), tui.Start{})
		r.Expect("q quit")
		r.Type(down)
		assert.ErrorContains(t, <-r.ended, "a screen panicked")
		assert.False(t, r.AltScreen())
	})
}

func TestAnySizeIsClamped(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := run(t.Context(), t, arcadetest.Enter(t, arcadetest.Lobby(t), "ada"), tui.Start{})
		for _, size := range []tui.Size{{Width: 65535, Height: 65535}, {Width: 1, Height: 1}, {Width: 65535, Height: 2}} {
			r.resizes <- size
			time.Sleep(time.Second)
		}
		r.Raw.Expect(t, "It is 400x2.")
		r.resizes <- tui.Size{}
		close(r.resizes)
		r.Expect("Speed Tiles", "q quit")
	})
}

func TestQuickMatchOffersABotAfterTenSeconds(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := run(t.Context(), t, arcadetest.Enter(t, arcadetest.Lobby(t), "ada"), tui.Start{Seek: "connect4"})
		assert.NotContains(t, r.Expect("Looking for an opponent 0:09"), "Nobody yet.")
		r.Expect("0:10", "Press b to play a bot.")
		r.Type("b")
		r.Expect("Connect Four", "Easy bot", "Your turn.")
		r.Type(esc)
		assert.NotContains(t, r.Expect("Your turn Connect Four"), "Looking")
		r.Expect("1 waiting", "Seeking 3+2", "? help")
	})
}

func TestTheBellAndTheClaimOfADroppedGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t)
		ada, grace := arcadetest.Enter(t, arcade, "ada"), arcadetest.Enter(t, arcade, "grace")
		c := newTable(t, ada, "connect4 clock=5+0 order=listed").Code
		_, err := grace.Tables.Join(t.Context(), c, "", "")
		require.NoError(t, err)
		r := run(t.Context(), t, ada, tui.Start{Table: string(c)})
		r.Type("4")
		r.Expect("grace's turn.")
		time.Sleep(time.Minute)
		_, err = grace.Tables.Act(t.Context(), c, table.Play(table.Move{Text: "4"}))
		require.NoError(t, err)
		r.Expect("Your turn.", "4:58")
		assert.Contains(t, r.Raw.String(), ansi.SetWindowTitle("* Your turn - Arcade"))
		assert.Equal(t, strings.Count(r.Raw.String(), "\x1b]")+1, strings.Count(r.Raw.String(), "\a"),
			"one bell, besides those that end sequences")

		grace.Close()
		r.Expect("grace has dropped. You can claim the game in 0:59.", "away")
		time.Sleep(time.Minute)
		r.Expect("Press y to claim the game")
		r.Type("y")
		r.Expect("You win: grace left the game.")
	})
}

func TestKeysThatComeTogetherAllCountButMakeOnePicture(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := run(t.Context(), t, arcadetest.Enter(t, arcadetest.Lobby(t), "ada"), tui.Start{})
		r.Expect("Chess")
		time.Sleep(time.Second)
		r.Type("h/e4\r/" + ansi.BracketedPasteStart + "c" + ansi.BracketedPasteEnd + "5\r/Nf")
		r.Expect("1. e4", "c5", "Move › Nf")
		assert.NotContains(t, r.Raw.String(), "No moves yet")
	})
}

func TestALocalArcadeOffersOnlyBotsAndHotSeat(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		arcade := arcadetest.Lobby(t, func(c *hosting.Config) { c.Address = address.Address{} })
		r := run(t.Context(), t, arcadetest.Enter(t, arcade, "ada"), tui.Start{})
		assert.NotRegexp(t, "Quick match|Chat|code|online|link", r.Expect("Hot seat", "q quit"))
		r.Type("n")
		assert.NotRegexp(t, "open|Private|Rated", r.Expect("bot, medium", "esc back"))
		r.Type(esc, enter)
		assert.NotRegexp(t, "Chat|talk", r.Expect("Easy bot", "esc lobby"))
	})
}
