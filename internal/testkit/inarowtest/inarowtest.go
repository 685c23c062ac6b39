// Package inarowtest gives a bot a fixed amount of work for each move, so that tests don't depend on the speed of the
// machine.
package inarowtest

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/bot"
	"arcade/internal/game"
)

// Player is a bot at a level, with a fixed amount of thought for each move.
type Player struct {
	Bot    bot.Bot
	Level  game.Level
	Checks int // how many checks of its context pass before it expires; one takes about 0.1 ms of search
}

// Move is the player's move for the seat to act, which must be legal.
func (p Player) Move(t testing.TB, s game.State, seed int) game.Move {
	t.Helper()
	seat := s.ToAct()[0]
	turn := game.Turn{View: s.View(seat), Seat: seat, Level: p.Level}
	plan, err := p.Bot.Think(&countdown{t.Context(), p.Checks}, turn, rand.New(rand.NewPCG(uint64(seed), 0)))
	require.NoError(t, err)
	require.Len(t, plan.Steps, 1)
	move, err := s.Check(seat, string(plan.Steps[0].Move))
	require.NoError(t, err)
	require.Equal(t, move, plan.Steps[0].Move)
	return move
}

// PlayOut finishes a game. Seats take the players in rotation.
func PlayOut(t testing.TB, s game.State, seed int, players ...Player) game.Outcome {
	t.Helper()
	for ply := 0; ; ply++ {
		if outcome, over := s.Outcome(); over {
			return outcome
		}
		seat := s.ToAct()[0]
		s = s.Apply(seat, players[int(seat)%len(players)].Move(t, s, seed<<16+ply))
	}
}

// countdown is a context that expires after a number of calls of Err, instead of at a time.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}
