package botmatch_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/words"
	"arcade/internal/testkit/botmatch"
	"arcade/internal/testkit/gametest"
)

// scripted always has the same plan at a level.
type scripted map[game.Level][]game.Step

func (s scripted) Think(_ context.Context, turn game.Turn, _ *rand.Rand) (game.Plan, error) {
	return game.Plan{Steps: s[turn.Level]}, nil
}

func play(t *testing.T, g game.Game, script scripted, settings ...string) (game.Outcome, error) {
	m := botmatch.Match{
		Game:    g,
		Bot:     script,
		Options: gametest.Options(t, g, settings...),
		Levels:  []game.Level{game.Easy, game.Hard},
	}
	return m.Play(t.Context(), seeded(0))
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func TestAMatchIsPlayedToItsEnd(t *testing.T) {
	outcome, err := play(t, connect4.Game, scripted{game.Easy: {{Move: "1"}}, game.Hard: {{Move: "2"}}})
	require.NoError(t, err)
	assert.Equal(t, game.Win(0, game.Line), outcome)
}

func TestAnIllegalMoveFailsTheMatch(t *testing.T) {
	_, err := play(t, connect4.Game, scripted{game.Easy: {{Move: "1"}}, game.Hard: {{Move: "9"}}})
	assert.ErrorContains(t, err, `the hard bot played "9"`)
}

func TestARaceAddsUpPauses(t *testing.T) {
	speedTiles := tiles.New(words.English())
	_, err := play(t, speedTiles, scripted{
		game.Easy: {{Pause: 2 * time.Second, Move: "clear"}, {Pause: 2 * time.Second, Move: "second"}},
		game.Hard: {{Pause: 3 * time.Second, Move: "first"}},
	})
	assert.ErrorContains(t, err, `the hard bot played "first"`)

	outcome, err := play(t, speedTiles, scripted{game.Easy: {{Pause: time.Hour, Move: "never made"}}})
	require.NoError(t, err)
	assert.Equal(t, game.Draw(game.Timeout), outcome)
}

func TestARaceStartsAgainWithEachRound(t *testing.T) {
	_, err := play(t, tiles.New(words.English()), scripted{
		game.Easy: {{Pause: 2 * time.Second, Move: "too slow"}},
		game.Hard: {{Pause: time.Second, Move: "go PLANETS"}},
	}, "deal=PLANETSAEIOURST")
	assert.ErrorContains(t, err, `the hard bot played "go PLANETS"`, "it is a tile short in the second round")
}
