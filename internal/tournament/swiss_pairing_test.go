package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// canPair tries every way to pair some players, with a bye in an odd field, in which each pair fits.
func canPair(players []swissPlayer, fits func(a, b swissPlayer) bool) bool {
	for i, other := range players {
		rest := slices.Delete(slices.Clone(players), i, i+1)
		if len(players)%2 == 1 {
			if !other.met[Nobody] && canPair(rest, fits) {
				return true
			}
		} else if i > 0 && !players[0].met[other.seed] && fits(players[0], other) && canPair(rest[1:], fits) {
			return true
		}
	}
	return len(players) == 0
}

// keepsSides is the rule on sides, put another way than the code under test puts it.
func keepsSides(p swissPlayer, side int) bool {
	sides, sum := append(slices.Clone(p.sides), side), 0
	for _, s := range sides {
		sum += s
	}
	thirdRunning := len(sides) >= 3 && slices.Equal(sides[len(sides)-3:], []int{side, side, side})
	return !thirdRunning && sum*side <= 2
}

func eitherWayKeepsSides(a, b swissPlayer) bool {
	return keepsSides(a, movesFirst) && keepsSides(b, movesSecond) ||
		keepsSides(b, movesFirst) && keepsSides(a, movesSecond)
}

// randomField has histories that need not come from one tournament, so that many are hard or impossible to pair.
func randomField(rng *rand.Rand, size, scores int, chanceMet float64) []swissPlayer {
	players := make([]swissPlayer, size)
	for i := range players {
		p := &players[i]
		p.seed, p.points = Seed(i+1), float64(rng.IntN(scores))/2
		p.met = map[Seed]bool{Nobody: rng.Float64() < chanceMet}
		for range rng.IntN(4) {
			p.sides = append(p.sides, 2*rng.IntN(2)-1)
			p.balance += p.sides[len(p.sides)-1]
		}
		for _, other := range players[:i] {
			met := rng.Float64() < chanceMet
			p.met[other.seed], other.met[p.seed] = met, met
		}
	}
	slices.SortStableFunc(players, func(a, b swissPlayer) int { return int(2 * (b.points - a.points)) })
	return players
}

func TestSwissPairingAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 100 {
			checkPairing(t, randomField(rng, 2+rng.IntN(10), 1+rng.IntN(4), 0.8*rng.Float64()))
		}
	})
}

func checkPairing(t *rapid.T, players []swissPlayer) {
	round := pairSwiss(players)
	require.Equal(t, canPair(players, func(_, _ swissPlayer) bool { return true }), round != nil)
	if round == nil {
		return
	}
	unpaired := map[Seed]swissPlayer{}
	for _, p := range players {
		unpaired[p.seed] = p
	}
	var playing []swissPlayer
	balanced, withinGroups := true, true
	for _, m := range round {
		first, second := unpaired[m.Sides[0]], unpaired[m.Sides[1]]
		require.Equal(t, [2]Seed{first.seed, second.seed}, m.Sides, "someone is paired twice")
		require.False(t, first.met[second.seed], "two meet again, or one has a second bye")
		delete(unpaired, first.seed)
		delete(unpaired, second.seed)
		if !m.Bye() {
			playing = append(playing, first, second)
			balanced = balanced && keepsSides(first, movesFirst) && keepsSides(second, movesSecond)
			withinGroups = withinGroups && first.points == second.points
		}
	}
	require.Empty(t, unpaired)
	require.Len(t, round, (len(players)+1)/2)
	require.Equal(t, canPair(players, eitherWayKeepsSides), balanced)
	if balanced {
		sameGroup := func(a, b swissPlayer) bool { return a.points == b.points && eitherWayKeepsSides(a, b) }
		require.Equal(t, canPair(playing, sameGroup), withinGroups)
	}
}

// BenchmarkPairSwiss pairs a full field with a usual history, and with some far harder than thirty rounds can leave.
func BenchmarkPairSwiss(b *testing.B) {
	histories := map[string]float64{"8 rounds": 0.03, "30 rounds": 0.12, "half met": 0.5, "most met": 0.9}
	for name, chanceMet := range histories {
		b.Run(name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				require.NotNil(b, pairSwiss(randomField(rng, MaxEntrants, 60, chanceMet)))
			}
		})
	}
}
