package tiles

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

func roll(t *testing.T, g game.Game, seats int, deal string) (game.Move, error) {
	t.Helper()
	return gametest.Start(t, g, seats, "deal="+deal).(game.Random).Roll(rand.New(rand.NewPCG(1, 2)))
}

func TestDeals(t *testing.T) {
	for deal, distinct := range map[string]int{"own": 32, "same": 1, gracesTiles: 1} {
		move, err := roll(t, speedTiles, 32, deal)
		require.NoError(t, err)
		var sets []string
		for _, p := range gametest.Start(t, speedTiles, 32).Apply(game.Chance, move).(state).players {
			require.Len(t, p.tiles, LastCount)
			require.Len(t, words.Without(bag, p.tiles), 98-LastCount, "%s is not from the bag", p.tiles)
			sets = append(sets, p.tiles)
		}
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(sets))), distinct)
	}
}

func TestAListThatAllowsNoDealIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "words.txt")
	require.NoError(t, os.WriteFile(path, []byte("cat\ndog\nat\n"), 0o600))
	list, _, err := words.Read(path)
	require.NoError(t, err)

	_, err = roll(t, New(list), 32, "own")
	assert.True(t, refusal.Is(err, refusal.Unavailable))
	assert.ErrorContains(t, err, "too few words")
}

func BenchmarkDeal(b *testing.B) {
	list, rng := words.English(), rand.New(rand.NewPCG(1, 2))
	require.Positive(b, list.Len())
	for b.Loop() {
		_, err := drawSolvable(list, rng)
		require.NoError(b, err)
	}
}
