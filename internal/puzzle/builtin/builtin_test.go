package builtin_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/builtin"
)

func TestEveryPuzzleIsLegalAndInOneSetOnly(t *testing.T) {
	library, games := builtin.Library(), catalog.New(catalog.Resources{})
	seen := map[string]bool{}
	check := func(set *puzzle.Set, atLeast int) {
		g, err := games.Game(set.Game())
		require.NoError(t, err)
		assert.GreaterOrEqual(t, set.Len(), atLeast, set.Game())
		for c := range set.Candidates {
			p := set.At(c.Index)
			course, err := p.Course(g, p.Solution)
			require.NoError(t, err, p.Line())
			outcome, over := course.Positions[len(course.Moves)].Outcome()
			if over || p.Game != "chess" {
				require.Equal(t, course.Positions[1].ToAct(), outcome.Winners, p.Line())
			}
			require.False(t, seen[c.ID], p.Line())
			seen[c.ID] = true
		}
	}
	check(library.Rated["chess"](), 1200)
	check(library.Rated["connect4"](), 1200)
	check(library.Rated["gomoku"](), 300)
	for _, pool := range library.Daily {
		check(pool(), 367)
		for c := range pool().Candidates {
			assert.True(t, c.Rating >= 1000 && c.Rating <= 1600, "a daily is rated %d", c.Rating)
			assert.Greater(t, len(pool().At(c.Index).Solution), 1)
		}
	}
}

func TestTheFilesAreSmall(t *testing.T) {
	paths, err := filepath.Glob("*.txt")
	require.NoError(t, err)
	var size int64
	for _, path := range paths {
		info, err := os.Stat(path)
		require.NoError(t, err)
		size += info.Size()
	}
	assert.Positive(t, size)
	assert.Less(t, size, int64(500_000))
}
