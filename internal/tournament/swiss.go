package tournament

import (
	"cmp"
	"math/bits"
)

// Swiss is the format in which each round pairs those who have the same score, and nobody is knocked out.
const Swiss FormatID = "swiss"

type swiss struct{}

var swissInfo = FormatInfo{
	ID:   Swiss,
	Help: "equals meet for a few rounds",
	Rules: []Rule{
		{"Swiss", "You meet someone on your score, and nobody twice. A win or a bye is 1 point, and a draw half."},
		{"Ties", "The points of your opponents (BH), then those of whom you beat and half of whom you drew with (SB)."},
		{"Latecomers", "You can enter until half way, and play from the next round."},
	},
	MaxEntrants:   MaxEntrants,
	TieBreak:      Buchholz,
	ChoosesRounds: true,
}

func (swiss) Info() FormatInfo { return swissInfo }

// RoundCount is by default enough for only one player to win every game. It is never more than a round robin's.
func (swiss) RoundCount(entrants, asked int) int {
	return min(cmp.Or(asked, bits.Len(uint(entrants-1))), roundRobin{}.RoundCount(entrants, 0))
}

func (swiss) Pair(t *Tournament) Round { return pairSwiss(swissPlayersOf(t)) }

func (swiss) Settle(t *Tournament, m Match) Settlement { return t.settleSingleGame(m) }

// Rank adds a point for a bye, and goes by points, Buchholz, Sonneborn-Berger, wins and seed.
func (swiss) Rank(t *Tournament, standings []Standing) {
	for _, round := range t.Rounds {
		for _, m := range round {
			if m.Bye() && m.Winner != Nobody {
				standings[m.Winner-1].Points++
			}
		}
	}
	t.rankByPoints(standings, Buchholz)
}

func (swiss) StillIn(*Tournament, Seed) bool { return true }

func (swiss) Winner(t *Tournament) Seed { return t.leader() }
