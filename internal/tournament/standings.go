package tournament

import (
	"cmp"
	"slices"
)

// Standing is how an entrant has done in the matches that are over. A bye is no win, though a format may give a point
// for it.
type Standing struct {
	Seed                Seed
	Wins, Draws, Losses int
	Points              float64 // 1 for a win, and a half for a draw
	HeadToHead          float64 // the points taken from those who are level on points
	Buchholz            float64 // the points of all their opponents
	SonnebornBerger     float64 // the points of those beaten, and half of those drawn with
}

// TieBreak is a figure that separates entrants who are level on points.
type TieBreak int

// Either of these may be a format's first tie-break.
const (
	HeadToHead TieBreak = iota
	Buchholz
)

// Of is a standing's figure for the tie-break.
func (b TieBreak) Of(s Standing) float64 {
	if b == Buchholz {
		return s.Buchholz
	}
	return s.HeadToHead
}

// Standings ranks the entrants by the rules of the format, the best first.
func (t *Tournament) Standings() []Standing {
	standings := make([]Standing, len(t.Entrants))
	for i := range standings {
		standings[i].Seed = Seed(i + 1)
	}
	t.eachResult(func(seed, _ Seed, points float64) {
		s := &standings[seed-1]
		s.Points += points
		switch points {
		case 1:
			s.Wins++
		case 0:
			s.Losses++
		default:
			s.Draws++
		}
	})
	t.Format.format().Rank(t, standings)
	return standings
}

// rankByPoints adds the tie-breaks, and sorts by points, one tie-break, Sonneborn-Berger, wins and seed.
// Those who withdrew come last.
func (t *Tournament) rankByPoints(standings []Standing, first TieBreak) {
	t.eachResult(func(seed, opponent Seed, points float64) {
		s, other := &standings[seed-1], standings[opponent-1]
		s.Buchholz += other.Points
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
			cmp.Compare(first.Of(b), first.Of(a)),
			cmp.Compare(b.SonnebornBerger, a.SonnebornBerger),
			cmp.Compare(b.Wins, a.Wins),
		)
	})
}

// leader is who heads the standings, or Nobody if all have withdrawn.
func (t *Tournament) leader() Seed { return t.unlessWithdrawn(t.Standings()[0].Seed) }

// eachResult calls visit for both sides of each match that is over. It skips byes.
func (t *Tournament) eachResult(visit func(seed, opponent Seed, points float64)) {
	for _, round := range t.Rounds {
		for _, m := range round {
			if m.Over && !m.Bye() {
				visit(m.Sides[0], m.Sides[1], m.Points(m.Sides[0]))
				visit(m.Sides[1], m.Sides[0], m.Points(m.Sides[1]))
			}
		}
	}
}

// Points is what a match that is over adds to an entrant's standing.
func (m Match) Points(seed Seed) float64 {
	if m.Winner == seed {
		return 1
	}
	if last, _ := m.Latest(); m.Winner == Nobody && last.Drawn() {
		return 0.5
	}
	return 0
}
