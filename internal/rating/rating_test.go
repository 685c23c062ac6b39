package rating_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/rating"
)

func rated(value, deviation float64) rating.Rating {
	return rating.Rating{Value: value, Deviation: deviation, Volatility: 0.06}
}

func TestGlickmansWorkedExample(t *testing.T) {
	players := []rating.Rating{rated(1500, 200), rated(1400, 30), rated(1550, 100), rated(1700, 300)}
	got := rating.AfterGame(players, []int{2, 3, 1, 1})[0]
	assert.InDelta(t, 1464.05, got.Value, 0.005)
	assert.InDelta(t, 151.52, got.Deviation, 0.005)
	assert.InDelta(t, 0.059996, got.Volatility, 0.000001)
}

func TestEqualsTradeTheSamePoints(t *testing.T) {
	after := rating.AfterGame([]rating.Rating{rating.Initial(), rating.Initial()}, []int{1, 0})
	assert.Greater(t, after[1].Value, 1600.0)
	assert.InDelta(t, 3000, after[0].Value+after[1].Value, 1e-9)
}

func TestADrawMovesUnequalPlayersTogether(t *testing.T) {
	after := rating.AfterGame([]rating.Rating{rated(1400, 80), rated(1800, 80)}, []int{0, 0})
	assert.Greater(t, after[0].Value, 1400.0)
	assert.Less(t, after[1].Value, 1800.0)
}

func TestAnUpsetRaisesVolatility(t *testing.T) {
	after := rating.AfterGame([]rating.Rating{rated(1000, 50), rated(2200, 50)}, []int{0, 1})
	assert.Greater(t, after[0].Volatility, 0.06)
}

func TestPlayingAloneChangesNothing(t *testing.T) {
	alone := []rating.Rating{rated(1600, 90)}
	assert.Equal(t, alone, rating.AfterGame(alone, []int{0}))
}

func TestDoubtGrowsWithTimeAway(t *testing.T) {
	const year = 365 * 24 * time.Hour
	settled := rated(1700, 60)
	assert.Equal(t, settled, settled.Idle(0))
	assert.Equal(t, settled, settled.Idle(-time.Hour), "a clock that was set back")
	assert.InDelta(t, 107.4, settled.Idle(year).Deviation, 0.1)
	assert.Equal(t, rated(1700, 350), settled.Idle(100*year))
}

func TestRatingsStaySaneOverManyFullTables(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	players := make([]rating.Rating, 32)
	for seat := range players {
		players[seat] = rating.Initial()
	}
	for range 500 {
		places := make([]int, len(players))
		for seat := range places {
			places[seat] = 1
		}
		places[rng.IntN(len(places))] = 0
		players = rating.AfterGame(players, places)
		for _, r := range players {
			require.InDelta(t, 1500, r.Value, 1500)
			require.InDelta(t, 175, r.Deviation, 175)
		}
	}
}
