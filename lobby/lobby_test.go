package lobby_test

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/lobby"
	"arcade/tui"
)

// These tests use only what another module can, which no release may break.

func open(t *testing.T, database string) *lobby.Lobby {
	arcade, err := lobby.Open(t.Context(), lobby.Config{Database: database})
	require.NoError(t, err)
	return arcade
}

func enter(t *testing.T, arcade *lobby.Lobby, key, name string) *lobby.Visit {
	visit, err := arcade.Enter(t.Context(), key, name)
	require.NoError(t, err)
	t.Cleanup(visit.Close)
	return visit
}

func TestAKeyOpensTheSameAccountNextTime(t *testing.T) {
	t.Parallel()
	database := filepath.Join(t.TempDir(), "arcade.db")
	arcade := open(t, database)
	assert.Equal(t, "ada", enter(t, arcade, "first", "ada").Name())
	_, err := lobby.Open(t.Context(), lobby.Config{Database: database})
	require.ErrorContains(t, err, "another arcade is using it")
	require.NoError(t, arcade.Close())

	arcade = open(t, database)
	defer arcade.Close()
	assert.Equal(t, "ada", enter(t, arcade, "first", "grace").Name())
	assert.Equal(t, "ada-2", enter(t, arcade, "second", "ada").Name())
	assert.Contains(t, enter(t, arcade, "", "ada").Name(), "guest-")
}

func TestABadConfigIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	_, err := lobby.Open(t.Context(), lobby.Config{})
	require.ErrorContains(t, err, "no database")
	_, err = lobby.Open(t.Context(), lobby.Config{Database: filepath.Join(t.TempDir(), "arcade.db"), Words: "missing.txt"})
	require.ErrorContains(t, err, "missing.txt")
}

// quitter is a terminal at which someone leaves as soon as they have seen a text.
type quitter struct {
	awaited string
	shown   []byte
	keys    io.Closer
}

func (q *quitter) Write(p []byte) (int, error) {
	if q.shown = append(q.shown, p...); bytes.Contains(q.shown, []byte(q.awaited)) {
		return len(p), q.keys.Close()
	}
	return len(p), nil
}

func TestAVisitorIsShownTheScreens(t *testing.T) {
	t.Parallel()
	arcade := open(t, filepath.Join(t.TempDir(), "arcade.db"))
	defer arcade.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	in, keys := io.Pipe()
	terminal := tui.Terminal{
		In:   in,
		Out:  &quitter{awaited: "lovelace", keys: keys},
		Env:  []string{"TERM=xterm"},
		Size: tui.Size{Width: 80, Height: 24},
	}
	require.NoError(t, tui.Run(ctx, enter(t, arcade, "first", "lovelace"), terminal, tui.Start{}))
}
