package tournament

import (
	"slices"

	"arcade/internal/code"
	"arcade/internal/game"
)

// maxMissed is how many games in a row an entrant may be absent from before they are withdrawn.
const maxMissed = 2

// Record takes the outcome of a running game, and ignores any other. A table that was closed counts as a draw.
func (t *Tournament) Record(table code.Code, outcome game.Outcome) {
	for _, m := range t.currentRound() {
		if latest, ok := m.Latest(); !ok || latest.Table != table || latest.Over {
			continue
		}
		g := &m.Games[len(m.Games)-1]
		g.Over, g.Forfeit = true, outcome.Reason == game.Abandoned
		if len(outcome.Winners) == 1 {
			g.Winner = g.Seats[outcome.Winners[0]]
		}
		for _, seed := range g.Seats {
			if entrant := &t.Entrants[seed-1]; !g.Forfeit {
				entrant.Missed = 0
			} else if seed != g.Winner { // The winner may have been absent too, so their count stays.
				entrant.Missed++
				entrant.Withdrawn = entrant.Withdrawn || entrant.Missed >= maxMissed
			}
		}
	}
}

// Advance does all that follows from the results so far, and returns the games that are to begin.
// Each gets its table's code from newTable.
func (t *Tournament) Advance(newTable func() code.Code) (begun []Game) {
	format := t.Format.format()
	for t.Status == Playing {
		round := t.currentRound()
		for i := range round {
			m := &round[i]
			if last, played := m.Latest(); m.Over || played && !last.Over {
				continue
			}
			next := format.Settle(t, *m)
			if next.Over {
				m.Over, m.Winner = true, next.Winner
				continue
			}
			g := Game{Table: newTable(), Seats: next.Seats}
			m.Games = append(m.Games, g)
			begun = append(begun, g)
		}
		switch {
		case slices.ContainsFunc(round, func(m Match) bool { return !m.Over }):
			return begun
		case len(t.Rounds) == t.RoundCount():
			t.Status = Finished
		default:
			t.Rounds = append(t.Rounds, format.Pair(t))
		}
	}
	return begun
}

// walkover reports whether a match can't be played because it is a bye or a side has withdrawn. The winner is the
// side that remains, if there is one.
func (t *Tournament) walkover(m Match) (winner Seed, ok bool) {
	a, b := t.unlessWithdrawn(m.Sides[0]), t.unlessWithdrawn(m.Sides[1])
	if a != Nobody && b != Nobody {
		return Nobody, false
	}
	return max(a, b), true
}

// firstMoveBalance is how many more games an entrant has played as the first to move than as the second.
func (t *Tournament) firstMoveBalance(seed Seed) (balance int) {
	for _, round := range t.Rounds {
		for _, m := range round {
			for _, g := range m.Games {
				switch seed {
				case g.Seats[0]:
					balance++
				case g.Seats[1]:
					balance--
				}
			}
		}
	}
	return balance
}
