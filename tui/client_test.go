package tui_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/gametest"
	"arcade/tui"
)

func TestPiecesFollowTheSettingsAndTheTerminal(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	for name, c := range map[string]struct {
		settings, term string
		height         int
		want           string
	}{
		"small":   {"pieces=auto", "xterm", 24, "♜    ♞    ♝"},
		"tall":    {"pieces=auto", "xterm", 28, "▝▀▀▀▘"},
		"symbols": {"pieces=symbols", "xterm", 40, "♜    ♞    ♝"},
		"letters": {"pieces=letters", "xterm", 24, "R    N    B"},
		"linux":   {"pieces=symbols theme=light", "linux", 25, "R    N    B"},
	} {
		client := server.Dial(t, name)
		client.Must("settings " + c.settings)
		text := client.Screen("new chess seats=me,me", 80, c.height, "TERM="+c.term).Expect(c.want, "No moves yet", "m menu")
		if c.term == "linux" {
			assert.Empty(t, drawingCharacter.FindString(text))
		}
	}
}

func TestATurnIsAnnouncedOnTheDesktopUnlessTheWindowHasTheFocus(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := &fixture{T: t, arcade: arcadetest.Lobby(t)}
		game := s.full("gomoku", 2)
		r := run(t.Context(), t, s.visitor(0), tui.Start{Table: string(game.code)})
		r.Expect("Your turn")
		r.Raw.Expect(t, ansi.SetModeFocusEvent)
		notificationsAfter := func(own, reply string) int {
			game.move(0, own)
			time.Sleep(10 * time.Second)
			game.move(1, reply)
			time.Sleep(time.Second)
			return strings.Count(r.Raw.String(), "\x1b]777;notify;Arcade;Your turn\a")
		}
		assert.Equal(t, 1, notificationsAfter("a1", "a2"))
		r.Type(ansi.Focus)
		assert.Equal(t, 1, notificationsAfter("b1", "b2"))
		r.Type(ansi.Blur)
		assert.Equal(t, 2, notificationsAfter("c1", "c2"))
		require.NoError(t, s.visitor(0).Account.Set(t.Context(), gametest.Settings("notify=false")))
		assert.Equal(t, 2, notificationsAfter("d1", "d2"))
		r.Raw.Expect(t, ansi.ResetModeFocusEvent)
	})
}
