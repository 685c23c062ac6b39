// Package evaltest is one suite that every bot.Evaluator passes, and the helpers that review a game in a test.
package evaltest

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/bot"
	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/testkit/gametest"
)

// Case is a kind of game on which to try an evaluator.
type Case struct {
	Evaluator bot.Evaluator
	Start     game.State
	// Games is how many games are played at random, and Last how many of the last positions of each are evaluated.
	Games, Last int
	// Plies is how far the rules are searched to check a proof. A proof that needs more is not checked.
	Plies int
	// Exact says that every result within Plies must be proved, with the quickest win and a move that keeps it.
	Exact bool
}

// maxPlies ends a random game that the rules don't.
const maxPlies = 150

// Run checks the contract of bot.Evaluator in seeded random games.
func Run(t *testing.T, c Case) {
	t.Helper()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := c.Evaluator.Evaluate(cancelled, turnAt(c.Start, game.Hard))
	require.ErrorIs(t, err, context.Canceled)

	engines := map[string]bool{}
	for seed := range c.Games {
		positions := randomGame(c.Start, rand.New(rand.NewPCG(uint64(seed), 0)))
		for _, s := range slices.Backward(positions[max(0, len(positions)-c.Last):]) {
			evaluation := Evaluate(t, c.Evaluator, s, game.Hard)
			engines[evaluation.Engine] = true
			c.checkProof(t, s, evaluation)
		}
	}
	require.Len(t, engines, 1, "a review starts again if the engine's name changes")
}

// Evaluate has a position judged, and checks the form of the answer.
func Evaluate(t testing.TB, e bot.Evaluator, s game.State, level game.Level) game.Evaluation {
	t.Helper()
	turn := turnAt(s, level)
	evaluation, err := e.Evaluate(t.Context(), turn)
	require.NoError(t, err)
	require.NotEmpty(t, evaluation.Engine)
	require.Contains(t, s.Legal(turn.Seat), evaluation.Best)
	require.InDelta(t, 50, evaluation.Chance, 50)
	if result := evaluation.Proof.Result; result != "" {
		require.InDelta(t, result.Chance(), evaluation.Chance, 5, "the chance of a proved %s", result)
	}
	return evaluation
}

// Review reviews the moves, which are separated by spaces. It starts from the last position, as the server does.
func Review(t testing.TB, e bot.Evaluator, start game.State, moves string) review.Review {
	t.Helper()
	course := game.Course{Positions: []game.State{start}}
	for i, typed := range strings.Fields(moves) {
		s := course.Positions[i]
		course.Positions = append(course.Positions, gametest.Continue(t, s, typed))
		move, _ := s.Check(s.ToAct()[0], typed) // Continue has accepted it.
		course.Moves = append(course.Moves, move)
	}
	analysis := review.Analysis{Evaluations: make([]*game.Evaluation, len(course.Positions))}
	for i, s := range slices.Backward(course.Positions) {
		if _, over := s.Outcome(); !over {
			analysis.Evaluations[i] = new(Evaluate(t, e, s, game.Hard))
		}
	}
	return review.Judge(course, analysis)
}

// Marked lists the moves of a review that have a mark, such as "f6??".
func Marked(r review.Review) []string {
	var marked []string
	for _, m := range r.Moves {
		if m.Mark != "" {
			marked = append(marked, string(m.Move)+m.Mark.Symbol())
		}
	}
	return marked
}

func turnAt(s game.State, level game.Level) game.Turn {
	seat := s.ToAct()[0]
	return game.Turn{View: s.View(seat), Seat: seat, Level: level}
}

// randomGame returns the unfinished positions of a game of random moves.
func randomGame(s game.State, rng *rand.Rand) []game.State {
	var positions []game.State
	for len(s.ToAct()) > 0 && len(positions) < maxPlies {
		positions = append(positions, s)
		seat := s.ToAct()[0]
		legal := s.Legal(seat)
		s = s.Apply(seat, legal[rng.IntN(len(legal))])
	}
	return positions
}

func (c Case) checkProof(t *testing.T, s game.State, evaluation game.Evaluation) {
	t.Helper()
	seat, proof := s.ToAct()[0], evaluation.Proof
	position := strings.Join(s.View(seat).Lines(nil), "\n")
	afterBest := s.Apply(seat, evaluation.Best)
	switch plies := 2 * proof.Moves; {
	case proof.Result == game.Won && proof.Moves > 0 && plies-1 <= c.Plies:
		require.True(t, winsWithin(afterBest, seat, plies-2), "%+v in\n%s", evaluation, position)
	case proof.Result == game.Lost && proof.Moves > 0 && plies <= c.Plies:
		require.True(t, winsWithin(s, 1-seat, plies), "%+v in\n%s", evaluation, position)
	}
	truth := quickestWin(s, seat, c.Plies)
	switch {
	case truth.Result == "":
	case c.Exact:
		require.Equal(t, truth, proof, position)
	case proof.Result != "":
		require.Equal(t, truth.Result, proof.Result, position)
	}
	if c.Exact && proof.Result == game.Drawn {
		require.False(t, winsWithin(afterBest, 1-seat, c.Plies-1), "%+v in\n%s", evaluation, position)
	}
}

// quickestWin says who can force a win within so many plies, knowing only the rules. It is zero if nobody can.
func quickestWin(s game.State, toAct game.Seat, maxPlies int) game.Proof {
	for plies := 1; plies <= maxPlies; plies++ {
		switch {
		case plies%2 == 1 && winsWithin(s, toAct, plies):
			return game.Proof{Result: game.Won, Moves: (plies + 1) / 2}
		case plies%2 == 0 && winsWithin(s, 1-toAct, plies):
			return game.Proof{Result: game.Lost, Moves: plies / 2}
		}
	}
	return game.Proof{}
}

func winsWithin(s game.State, winner game.Seat, plies int) bool {
	if outcome, over := s.Outcome(); over || plies == 0 {
		return over && slices.Contains(outcome.Winners, winner)
	}
	seat := s.ToAct()[0]
	for _, move := range s.Legal(seat) {
		wins := winsWithin(s.Apply(seat, move), winner, plies-1)
		if wins == (seat == winner) {
			return wins
		}
	}
	return seat != winner
}
