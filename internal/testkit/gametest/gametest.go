// Package gametest is one suite that every game passes, and the helpers that let a test read as a game.
package gametest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/game"
)

// Options resolves settings written as "name=value".
func Options(t testing.TB, g game.Game, settings ...string) game.Options {
	t.Helper()
	options, err := resolve(g, settings)
	require.NoError(t, err)
	return options
}

// Start sets up a game with settings written as "name=value".
func Start(t testing.TB, g game.Game, seats int, settings ...string) game.State {
	t.Helper()
	s, err := g.Start(seats, Options(t, g, settings...))
	require.NoError(t, err)
	return s
}

// Refusal is the reason why a game can't be set up with these settings.
func Refusal(t testing.TB, g game.Game, seats int, settings ...string) error {
	t.Helper()
	options, err := resolve(g, settings)
	if err == nil {
		_, err = g.Start(seats, options)
	}
	require.Error(t, err)
	return err
}

func resolve(g game.Game, settings []string) (game.Options, error) {
	return game.Resolve(g.Info().Options, Settings(settings...))
}

// Settings reads settings written as "name=value".
func Settings(settings ...string) []game.Setting {
	typed := make([]game.Setting, len(settings))
	for i, setting := range settings {
		typed[i].Name, typed[i].Value, _ = strings.Cut(setting, "=")
	}
	return typed
}

// Play starts a game for two and makes the moves, which are separated by spaces.
func Play(t testing.TB, g game.Game, moves string, settings ...string) game.State {
	t.Helper()
	return Continue(t, Start(t, g, 2, settings...), moves)
}

// Continue makes each move for whoever is to act. Chance's moves are applied as they are written.
func Continue(t testing.TB, s game.State, moves string) game.State {
	t.Helper()
	for typed := range strings.FieldsSeq(moves) {
		require.NotEmpty(t, s.ToAct(), "the game is over before %s", typed)
		seat, move := s.ToAct()[0], game.Move(typed)
		if seat != game.Chance {
			var err error
			move, err = s.Check(seat, typed)
			require.NoError(t, err, typed)
		}
		s = s.Apply(seat, move)
	}
	return s
}

// Outcome is how a game ended, which it must have.
func Outcome(t testing.TB, s game.State) game.Outcome {
	t.Helper()
	outcome, over := s.Outcome()
	require.True(t, over, "the game is not over")
	return outcome
}
