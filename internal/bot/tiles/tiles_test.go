package tiles

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot"
	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/words"
	"arcade/internal/testkit/gametest"
)

var (
	speedTiles         = tiles.New(words.English())
	player     bot.Bot = New(words.English())
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func deal(t testing.TB, rng *rand.Rand, settings ...string) game.State {
	t.Helper()
	s := gametest.Start(t, speedTiles, 1, settings...)
	move, err := s.(game.Random).Roll(rng)
	require.NoError(t, err)
	return s.Apply(game.Chance, move)
}

// playSteps makes a plan's moves, each of which must be legal, and adds up its pauses.
func playSteps(t testing.TB, s game.State, steps ...game.Step) (game.State, time.Duration) {
	t.Helper()
	var total time.Duration
	for _, step := range steps {
		move, err := s.Check(0, string(step.Move))
		require.NoError(t, err, step.Move)
		s, total = s.Apply(0, move), total+step.Pause
	}
	return s, total
}

// playAlone plays a game to its end, and returns how long that would have taken.
func playAlone(t testing.TB, level game.Level, rng *rand.Rand) time.Duration {
	t.Helper()
	s := deal(t, rng)
	var total time.Duration
	for count := tiles.FirstCount; count <= tiles.LastCount; count++ {
		plan, err := player.Think(t.Context(), game.Turn{View: s.View(0), Level: level}, rng)
		require.NoError(t, err, s.View(0).Lines(nil))
		_, limit := s.(game.Rounds).Round()
		var round time.Duration
		s, round = playSteps(t, s, plan.Steps...)
		require.Less(t, round, limit)
		total += round
	}
	require.Equal(t, game.Win(0, game.Finish), gametest.Outcome(t, s))
	return total
}

func TestEveryLevelFinishesAndBetterOnesSooner(t *testing.T) {
	rng := seeded()
	for range 20 {
		easy := playAlone(t, game.Easy, rng)
		medium := playAlone(t, game.Medium, rng)
		hard := playAlone(t, game.Hard, rng)
		assert.Greater(t, easy, medium)
		assert.Greater(t, medium, hard)
	}
}

func TestEasyKeepsToBasicWordsWhenTheyAreEnough(t *testing.T) {
	s, rng := deal(t, seeded(), "deal=REDCAPSOTINGLEH"), seeded()
	for range 20 {
		plan, err := player.Think(t.Context(), game.Turn{View: s.View(0), Level: game.Easy}, rng)
		require.NoError(t, err)
		after, _ := playSteps(t, s, plan.Steps...)
		for _, word := range after.View(0).(tiles.View).Words {
			assert.Contains(t, words.English().SpelledFrom(word.Text, words.Basic), word.Text)
		}
	}
}

func TestTheLastStepStandsAloneEvenWithNoTime(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, current := range []game.Move{"clear", "lay ////...RED", "lay DRP/A", "lay RAPED", "lay SCRAPED"} {
		s := deal(t, seeded(), "deal=REDCAPSOTINGLEH").Apply(0, current)
		plan, err := player.Think(ctx, game.Turn{View: s.View(0), Level: game.Hard}, seeded())
		require.NoError(t, err)
		after, _ := playSteps(t, s, plan.Steps[len(plan.Steps)-1])
		v := after.View(0).(tiles.View)
		assert.Equal(t, 8, v.Count)
		assert.False(t, slices.ContainsFunc(v.Words, func(w tiles.Word) bool { return w.Text == "RAPED" }))
	}
}

func TestItRespectsItsClock(t *testing.T) {
	s := deal(t, seeded())
	plan, err := player.Think(t.Context(), game.Turn{View: s.View(0), Level: game.Easy, Clock: 10 * time.Second}, seeded())
	require.NoError(t, err)
	_, total := playSteps(t, s, plan.Steps...)
	assert.InDelta(t, 5, total.Seconds(), 0.01)
}

func TestItAdmitsThatARackHasNoCrossword(t *testing.T) {
	s := deal(t, seeded(), "deal=CATQQQQQQQQQQQQ")
	_, err := player.Think(t.Context(), game.Turn{View: s.View(0), Level: game.Hard}, seeded())
	assert.ErrorIs(t, err, errNoCrossword)
}

// BenchmarkGame times a deal and nine rounds of thought, and reports how long the bot's pauses make the game.
func BenchmarkGame(b *testing.B) {
	for _, level := range game.Levels {
		b.Run(string(level), func(b *testing.B) {
			var total time.Duration
			rng := seeded()
			for b.Loop() {
				total += playAlone(b, level, rng)
			}
			b.ReportMetric(total.Seconds()/float64(b.N), "paused-s/game")
		})
	}
}
