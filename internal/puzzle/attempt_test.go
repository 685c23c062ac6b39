package puzzle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game/chess"
	"arcade/internal/puzzle"
	"arcade/internal/refusal"
)

// After Rd8+ Rxd8, either the rook or the queen mates on d8.
const twoMates = "1100;a7a6;d2d8 c8d8 d1d8;fen=2r3k1/p4ppp/8/Q7/8/8/3R1PPP/3R2K1 b - - 0 1"

func play(t *testing.T, maxMisses int, moves ...string) puzzle.Attempt {
	t.Helper()
	p, err := puzzle.ParseLine("chess", twoMates)
	require.NoError(t, err)
	require.Equal(t, twoMates, p.Line())
	a := puzzle.Begin(p, maxMisses)
	for _, move := range moves {
		a, err = a.Play(chess.Game, move)
		require.NoError(t, err)
	}
	return a
}

func TestAnyLastMoveThatWinsIsRight(t *testing.T) {
	for _, mate := range []string{"Rxd8", " qxd8# "} {
		assert.Equal(t, puzzle.Solved, play(t, 1, "Rd8", mate).Status, mate)
	}
}

func TestAMissLeavesThePositionUntilTheLastOneFails(t *testing.T) {
	a := play(t, 3, "h3", "Rd8", "h3")
	assert.Equal(t, puzzle.Open, a.Status)
	assert.Equal(t, []puzzle.Miss{{After: 0, Move: "h2h3"}, {After: 2, Move: "h2h3"}}, a.Misses)
	seen, err := a.Snapshot("id", chess.Game)
	require.NoError(t, err)
	assert.Equal(t, "Rxd8", seen.Position().Caption().Short)
	assert.Empty(t, seen.Solution.Moves)

	a = play(t, 3, "h3", "Rd8", "h3", "h4")
	assert.Equal(t, puzzle.Failed, a.Status)
	_, err = a.Play(chess.Game, "Rxd8")
	assert.True(t, refusal.Is(err, refusal.GameOver))
}

func TestAMoveThatCannotBePlayedCostsNothing(t *testing.T) {
	before := play(t, 1)
	for typed, code := range map[string]refusal.Code{"what": refusal.BadMove, "Ke5": refusal.IllegalMove} {
		after, err := before.Play(chess.Game, typed)
		assert.True(t, refusal.Is(err, code), typed)
		assert.Equal(t, before, after)
	}
}

func TestAnIDNeverChanges(t *testing.T) {
	assert.Equal(t, "PRHDNOBPZL", play(t, 1).Puzzle.ID())
}
