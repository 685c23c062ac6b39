package review

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
)

// movesThrough makes a game in which seat 0's chance goes through these values.
func movesThrough(chances ...float64) []Move {
	var moves []Move
	for i, chance := range chances[1:] {
		m := Move{Move: "played", Seat: game.Seat(i % 2), Before: estimate(chances[i]), After: estimate(chance)}
		if m.Seat == 1 {
			m.Before, m.After = m.Before.ForOpponent(), m.After.ForOpponent()
		}
		moves = append(moves, m)
	}
	return moves
}

func TestTheAccuracyOfAMove(t *testing.T) {
	for loss, want := range map[float64]float64{-20: 100, 0: 100, 1: 96.60, 10: 64.58, 50: 9.53, 95: 0} {
		assert.InDelta(t, want, moveAccuracy(movesThrough(95, 95-loss)[0]), 0.01, "losing %v", loss)
	}
	assert.InDelta(t, 100, moveAccuracy(Move{Move: "a", Best: "a", Before: estimate(90)}), 0, "the engine's own move")
	assert.InDelta(t, 100, moveAccuracy(Move{Move: "a", Before: estimate(60), After: deep(game.Lost)}), 0)
}

func TestTheAccuracyOfAGame(t *testing.T) {
	// Seat 0's moves score 100 and 64.58, with weights of 0.5 and 5. The means are 78.48 and 67.80.
	moves := movesThrough(50, 50, 50, 40, 40)
	assert.InDelta(t, 73.14, accuracyOf(0, 50, moves), 0.01)
	assert.InDelta(t, 100, accuracyOf(1, 50, moves), 0.01)
}

func TestAccuracyIsInRangeForGamesOfEveryLength(t *testing.T) {
	chances := []float64{100}
	for i := range 120 {
		chances = append(chances, float64(i%2*100))
		for seat := range game.Seat(2) {
			assert.InDelta(t, 50, accuracyOf(seat, chances[0], movesThrough(chances...)), 50)
		}
	}
}
