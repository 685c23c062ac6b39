package table

import (
	"slices"

	"arcade/internal/game"
)

// Progress is how a game has gone on between two snapshots. With premoves, one change can hold several moves.
type Progress struct{ Before, After *Snapshot }

// Movers lists the seats that have moved, in order.
func (p Progress) Movers() []game.Seat {
	var movers []game.Seat
	for _, step := range p.After.steps[min(p.Before.Steps(), p.After.Steps()):] {
		if step.byPlayer() && !step.opening {
			movers = append(movers, step.seat)
		}
	}
	return movers
}

// TurnCameTo reports whether a seat has a new turn. It may have been to act before too, if another person has answered
// its move with a premove.
func (p Progress) TurnCameTo(seat game.Seat) bool {
	s := p.After
	if !slices.Contains(s.ToAct(), seat) {
		return false
	}
	isOther := func(mover game.Seat) bool { return s.Seats[mover].Player != s.Seats[seat].Player }
	wasAnswered := !s.Game.Info().Simultaneous && slices.ContainsFunc(p.Movers(), isOther)
	return wasAnswered || !slices.Contains(p.Before.ToAct(), seat)
}
