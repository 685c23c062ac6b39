package snakes_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/snakes"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

func swap(t *testing.T, s game.State, typed string) game.State {
	require.True(t, s.(game.Hosted).ForHost(typed))
	move, err := s.Check(game.Host, typed)
	require.NoError(t, err)
	return s.Apply(game.Host, move)
}

func TestDiceRollByTheirOdds(t *testing.T) {
	const throws = 20_000
	for spec, odds := range map[string][]float64{
		"fair":        {1. / 6, 1. / 6, 1. / 6, 1. / 6, 1. / 6, 1. / 6},
		"loaded":      {.1, .1, .1, .1, .1, .5},
		"0,3,0,0,1,0": {0, .75, 0, 0, .25, 0},
	} {
		s, rng := swap(t, gametest.Play(t, snakes.Game, "roll"), "dice "+spec), rand.New(rand.NewPCG(1, 1))
		shares := map[game.Move]float64{}
		for range throws {
			shares[draw(t, s, rng)] += 1. / throws
		}
		for i, want := range odds {
			assert.InDelta(t, want, shares[game.Move(strconv.Itoa(i+1))], want/10, "face %d of %s", i+1, spec)
		}
	}
}

func TestTheHostSwapsTheDie(t *testing.T) {
	s := swap(t, gametest.Play(t, snakes.Game, "roll 2"), "dice 3 3 3 3 3 3")
	assert.True(t, s.(game.Hosted).Fair(), "equal weights are fair")

	s = swap(t, s, "  DICE  Loaded ")
	want := game.Caption{By: game.Chance, Short: "dice loaded", Words: "The host swaps in a loaded die"}
	assert.Equal(t, want, s.Caption())
	assert.Equal(t, "loaded", view(s).Dice)
	assert.Equal(t, []game.Seat{1}, s.ToAct())

	assert.False(t, swap(t, s, "dice=fair").(game.Hosted).Fair())
	assert.False(t, swap(t, gametest.Start(t, snakes.Game, 2, "dice=loaded"), "dice fair").(game.Hosted).Fair())
	assert.False(t, s.(game.Hosted).ForHost("roll"))
}

func TestEachFaultOfADieIsNamed(t *testing.T) {
	for spec, want := range map[string]string{
		"":                  `"" is not a die.`,
		"1,2,3":             `"1,2,3" is not a die.`,
		"1,1,1,1,1,-1":      `A weight must be a whole number from 0 to 1000000, not "-1".`,
		"1,1,1,1,1,NaN":     `not "NaN".`,
		"1,1,1,1,1,1000001": `not "1000001".`,
		"0,0,0,0,0,0":       "That die has no face to land on.",
	} {
		assert.ErrorContains(t, gametest.Refusal(t, snakes.Game, 2, "dice="+spec), want)
		_, err := gametest.Start(t, snakes.Game, 2).Check(game.Host, "dice "+spec)
		assert.ErrorContains(t, err, want)
		assert.True(t, refusal.Is(err, refusal.BadMove))
	}
}

func FuzzDie(f *testing.F) {
	for _, seed := range []string{"fair", "Loaded", "1,1,1,1,1,5", "0 0 0 0 0 1", "0,0,0,0,0,0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, spec string) {
		s := gametest.Play(t, snakes.Game, "roll")
		move, err := s.Check(game.Host, "dice "+spec)
		if err != nil {
			require.True(t, refusal.Is(err, refusal.BadMove))
			return
		}
		s = s.Apply(game.Host, move)
		after := view(s.Apply(game.Chance, draw(t, s, rand.New(rand.NewPCG(1, 1)))))
		require.Positive(t, after.Weights[*after.Roll-1])
	})
}
