package tournament

// Standing is how an entrant has done in the matches that are over. A bye does not count.
type Standing struct {
	Seed                Seed
	Wins, Draws, Losses int
	Points              float64 // 1 for a win, and a half for a draw
	HeadToHead          float64 // the points taken from those who are level on points
	SonnebornBerger     float64 // the points of those beaten, and half of those drawn with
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
