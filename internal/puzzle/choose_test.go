package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/puzzle"
)

// chooseInTurn returns the ratings of the puzzles that a player of a steady rating is given.
func chooseInTurn(ratings []int, player, count int) (chosen []int) {
	var candidates []puzzle.Candidate
	for i, rating := range ratings {
		candidates = append(candidates, puzzle.Candidate{Index: i, Rating: rating})
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for turn := range count {
		c := puzzle.Choose(slices.Values(candidates), player, rng)
		candidates[c.Index].Tried = time.Unix(int64(turn+1), 0)
		chosen = append(chosen, c.Rating)
	}
	return chosen
}

func TestNoPuzzleRepeatsUntilAllThatAreNearAreUsed(t *testing.T) {
	chosen := chooseInTurn([]int{600, 1000, 1200, 1300, 1480, 2000}, 1200, 8)
	assert.Equal(t, []int{1200, 1300, 1000, 1480, 1200, 1300, 1000, 1480}, chosen)
}

func TestAPlayerBeyondTheSetGetsItsHardest(t *testing.T) {
	assert.Equal(t, []int{2000, 1800, 2000}, chooseInTurn([]int{600, 1800, 2000}, 3000, 3))
}
