package tournament

import (
	"cmp"
	"slices"
)

// RoundRobin is the format in which everyone meets everyone else once.
const RoundRobin FormatID = "round-robin"

type roundRobin struct{}

var roundRobinInfo = FormatInfo{
	ID:   RoundRobin,
	Help: "everyone plays everyone",
	Rules: []Rule{
		{"Round robin", "Everyone meets once: 1 point for a win, half for a draw. A bye scores nothing."},
		{"Ties", "Points against each other (H2H), then the points of those you beat and half of those you " +
			"drew with (SB), then wins, then the lot."},
	},
}

func (roundRobin) Info() FormatInfo { return roundRobinInfo }

// RoundCount adds a round to an odd field, in which everyone has one bye.
func (roundRobin) RoundCount(entrants int) int { return entrants - 1 + entrants%2 }

// Pair follows a Berger table. All seeds but the last stand in a circle and pair off across it. The one who is left
// over meets the last seed, or in an odd field has the bye.
func (roundRobin) Pair(t *Tournament) Round {
	played, circle := len(t.Rounds), t.RoundCount()
	pivot := played * (circle + 1) / 2
	at := func(offset int) Seed { return Seed((pivot+offset+circle)%circle + 1) }
	var round Round
	for k := 1; k <= circle/2; k++ {
		round = append(round, Match{Sides: [2]Seed{at(k), at(-k)}})
	}
	sides := [2]Seed{at(0), t.seedOrNobody(circle + 1)}
	if played%2 == 1 && sides[1] != Nobody {
		sides[0], sides[1] = sides[1], sides[0]
	}
	return append(round, Match{Sides: sides})
}

// Settle gives each match one game, which may be drawn.
func (roundRobin) Settle(t *Tournament, m Match) Settlement {
	if last, played := m.Latest(); played {
		return Settlement{Over: true, Winner: last.Winner}
	}
	if winner, ok := t.walkover(m); ok {
		return Settlement{Over: true, Winner: winner}
	}
	return Settlement{Seats: m.Sides}
}

// Rank goes by points, then by the two tie-breaks, wins and seed. Those who withdrew come last.
func (roundRobin) Rank(t *Tournament, standings []Standing) {
	t.eachResult(func(seed, opponent Seed, points float64) {
		s, other := &standings[seed-1], standings[opponent-1]
		s.SonnebornBerger += points * other.Points
		if s.Points == other.Points {
			s.HeadToHead += points
		}
	})
	withdrawn := func(s Standing) int {
		if t.Entrant(s.Seed).Withdrawn {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		return cmp.Or(
			cmp.Compare(withdrawn(a), withdrawn(b)),
			cmp.Compare(b.Points, a.Points),
			cmp.Compare(b.HeadToHead, a.HeadToHead),
			cmp.Compare(b.SonnebornBerger, a.SonnebornBerger),
			cmp.Compare(b.Wins, a.Wins),
		)
	})
}

func (roundRobin) StillIn(*Tournament, Seed) bool { return true }

func (roundRobin) Winner(t *Tournament) Seed { return t.unlessWithdrawn(t.Standings()[0].Seed) }
