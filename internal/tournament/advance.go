package tournament

import (
	"slices"

	"arcade/internal/code"
	"arcade/internal/game"
)

// maxMissed is how many games in a row an entrant may be absent from before they are withdrawn.
const maxMissed = 2

// Record takes the outcome of a running game, and ignores any other. A table that was closed gives no result.
// Unmoved lists the seats that never made a move.
func (t *Tournament) Record(table code.Code, outcome game.Outcome, unmoved ...game.Seat) {
	for _, m := range t.currentRound() {
		if latest, ok := m.Latest(); !ok || latest.Table != table || latest.Over {
			continue
		}
		g := &m.Games[len(m.Games)-1]
		g.Over, g.Forfeit, g.Void = true, outcome.Reason == game.Abandoned, outcome.Reason == game.Aborted
		if len(outcome.Winners) == 1 {
			g.Winner = g.Seats[outcome.Winners[0]]
		}
		for seat, seed := range g.Seats {
			switch entrant := &t.Entrants[seed-1]; {
			case g.Forfeit && seed != g.Winner:
				entrant.Missed++
				entrant.Withdrawn = entrant.Withdrawn || entrant.Missed >= maxMissed
			case !slices.Contains(unmoved, game.Seat(seat)): // Someone who won without a move may have been absent too.
				entrant.Missed, entrant.Added = 0, false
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
			t.beginRound(format.Pair(t))
		}
	}
	return begun
}

// beginRound ends the tournament early if no round could be paired.
func (t *Tournament) beginRound(round Round) {
	if round == nil {
		t.Status, t.RoundsAsked = Finished, len(t.Rounds)
	} else {
		t.Rounds = append(t.Rounds, round)
	}
}

// settleSingleGame is Settle for a format that gives each match one game, which may be drawn or have no result.
func (t *Tournament) settleSingleGame(m Match) Settlement {
	last, played := m.Latest()
	isToBeReplayed := last.Void && last.ByHand
	if played && !isToBeReplayed {
		return Settlement{Over: true, Winner: last.Winner}
	}
	if winner, ok := t.walkover(m); ok {
		return Settlement{Over: true, Winner: winner}
	}
	return Settlement{Seats: m.Sides}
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
