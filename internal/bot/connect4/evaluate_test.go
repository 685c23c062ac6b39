package connect4

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot/inarow"
	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
	"arcade/internal/review"
	"arcade/internal/testkit/evaltest"
	"arcade/internal/testkit/gametest"
)

func TestTheSolverAndTheSearchProveTheSame(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	results := map[game.Result]int{}
	for i := range 150 {
		s, _ := quietPosition(t, rng, 1+i%12)
		seat := s.ToAct()[0]
		position := positionOf(s.View(seat).(connect4.View), seat)
		want, err := inarow.Evaluate(t.Context(), position, func(grid.Point) game.Move { return "" })
		require.NoError(t, err)
		got := evaltest.Evaluate(t, testBot, s, game.Hard)
		require.Equal(t, want.Proof, got.Proof)
		results[got.Proof.Result]++
	}
	assert.Len(t, results, 3, "wins, draws and losses were all tried")
}

func TestBestPlayLastsAsLongAsTheProofSays(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for range 20 {
		s, _ := quietPosition(t, rng, 24)
		seat, proof := s.ToAct()[0], evaltest.Evaluate(t, testBot, s, game.Hard).Proof
		var moves [2]int
		for len(s.ToAct()) > 0 {
			moves[s.ToAct()[0]]++
			s = s.Apply(s.ToAct()[0], evaltest.Evaluate(t, testBot, s, game.Hard).Best)
		}
		played := game.Proof{Result: game.Drawn}
		for _, winner := range gametest.Outcome(t, s).Winners {
			played = game.Proof{Result: game.Won, Moves: moves[winner]}
			if winner != seat {
				played = played.ForOpponent()
			}
		}
		require.Equal(t, proof, played)
	}
}

func TestAQuickLossIsABlunderEvenBesideAnEstimate(t *testing.T) {
	r := evaltest.Review(t, testBot, gametest.Play(t, connect4.Game, "4 4", "cols=9"), "5 5 3 2 6")
	assert.Equal(t, review.Blunder, r.Moves[1].Mark)
	assert.Empty(t, r.Moves[1].Before.Proof)
	assert.Equal(t, game.Proof{Result: game.Lost, Moves: 2}, r.Moves[1].After.Proof)
}
