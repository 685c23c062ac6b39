// Package botmatch plays bots against each other in tests, to show that each level beats the one below and that all
// their moves are legal.
package botmatch

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/internal/bot"
	"arcade/internal/game"
)

// Match is one game between levels of a bot.
type Match struct {
	Game     game.Game
	Bot      bot.Bot
	Options  game.Options
	Levels   []game.Level // by seat
	Thinking time.Duration
	Turns    int // if set, the game is stopped after so many turns or rounds, as a draw
}

// Play plays the game. It fails at the first move that the rules refuse.
func (m Match) Play(ctx context.Context, rng *rand.Rand) (game.Outcome, error) {
	s, err := m.Game.Start(len(m.Levels), m.Options)
	for turn := 1; err == nil; turn++ {
		if outcome, over := s.Outcome(); over {
			return outcome, nil
		}
		if m.Turns > 0 && turn > m.Turns {
			return game.Draw(game.Aborted), nil
		}
		s, err = m.advance(ctx, s, rng)
	}
	return game.Outcome{}, err
}

func (m Match) advance(ctx context.Context, s game.State, rng *rand.Rand) (game.State, error) {
	seat := s.ToAct()[0]
	if seat == game.Chance {
		move, err := s.(game.Random).Roll(rng)
		if err != nil {
			return nil, err
		}
		return s.Apply(seat, move), nil
	}
	if _, ok := s.(game.Rounds); ok {
		return m.playRound(ctx, s, rng)
	}
	plan, err := m.think(ctx, s, seat, rng)
	if err != nil {
		return nil, err
	}
	if len(plan.Steps) != 1 {
		return nil, fmt.Errorf("the %s bot planned %d moves for one turn", m.Levels[seat], len(plan.Steps))
	}
	return m.move(s, seat, plan.Steps[0].Move)
}

func (m Match) think(ctx context.Context, s game.State, seat game.Seat, rng *rand.Rand) (game.Plan, error) {
	turn := game.Turn{Game: m.Game.Info().ID, View: s.View(seat), Seat: seat, Level: m.Levels[seat]}
	ctx, cancel := context.WithTimeout(ctx, m.Thinking)
	defer cancel()
	return m.Bot.Think(ctx, turn, rng)
}

func (m Match) move(s game.State, seat game.Seat, planned game.Move) (game.State, error) {
	move, err := s.Check(seat, string(planned))
	if err != nil {
		return nil, fmt.Errorf("the %s bot played %q in %q: %w", m.Levels[seat], planned, s.View(seat).Lines(nil), err)
	}
	return s.Apply(seat, move), nil
}

// timedMove is a move that a bot will make some time into a round.
type timedMove struct {
	at   time.Duration
	seat game.Seat
	move game.Move
}

// playRound plays one round of a simultaneous game in simulated time. It makes all the bots' moves in the order in
// which their pauses end, until one of them ends the round.
func (m Match) playRound(ctx context.Context, s game.State, rng *rand.Rand) (game.State, error) {
	round, limit := s.(game.Rounds).Round()
	for _, next := range m.timedMoves(ctx, s, rng) {
		if next.at >= limit {
			break
		}
		var err error
		s, err = m.move(s, next.seat, next.move)
		if err != nil {
			return nil, err
		}
		if now, _ := s.(game.Rounds).Round(); now != round || len(s.ToAct()) == 0 {
			return s, nil
		}
	}
	return s.Apply(game.Chance, s.(game.Rounds).Lapse()), nil
}

// timedMoves asks each bot for its plan, and merges the plans in order of time.
func (m Match) timedMoves(ctx context.Context, s game.State, rng *rand.Rand) []timedMove {
	var moves []timedMove
	for _, seat := range s.ToAct() {
		plan, err := m.think(ctx, s, seat, rng)
		if err != nil {
			continue // A bot that finds no move sits the round out.
		}
		var at time.Duration
		for _, step := range plan.Steps {
			at += step.Pause
			moves = append(moves, timedMove{at, seat, step.Move})
		}
	}
	slices.SortStableFunc(moves, func(a, b timedMove) int { return cmp.Compare(a.at, b.at) })
	return moves
}
