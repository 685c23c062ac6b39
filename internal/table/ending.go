package table

import (
	"slices"

	"arcade/internal/game"
)

// Ending explains a finished table's Outcome: whose doing it was. Package wording turns it into a sentence.
type Ending struct {
	// Leavers are the seats that ended the game by resigning, running out of time or abandoning it.
	Leavers []game.Seat
	// NoShow is set if the leavers forfeited a tournament game without making a move.
	NoShow bool
	// Remaining are the seats that were still in the game. It is set only if there are leavers.
	Remaining []game.Seat

	// Declined are the seats that aborted the table by declining its challenge.
	Declined []game.Seat
	// Late are the seats that aborted a quick match by making no first move.
	Late []game.Seat
}

// Ending explains the Outcome, which must be set.
func (s *Snapshot) Ending() Ending {
	if s.Outcome.Reason == game.Aborted {
		return Ending{
			Declined: s.seatsWhere(func(seat Seat) bool { return seat.Out == game.Aborted }),
			Late:     s.seatsWhere(func(seat Seat) bool { return s.Terms.Quick && seat.waited >= FirstMoveLimit }),
		}
	}
	leavers := s.seatsWhere(func(seat Seat) bool { return seat.endedGame })
	if len(leavers) == 0 {
		return Ending{}
	}
	return Ending{
		Leavers:   leavers,
		NoShow:    s.Outcome.Reason == game.Abandoned && s.yetToTurnUp(s.Seats[leavers[0]]),
		Remaining: s.stillIn(),
	}
}

// Score is a seat's total over this game and those of which it is a rematch: 1 for a win, and a half for a draw.
func (s *Snapshot) Score(seat game.Seat) float64 {
	score := s.Seats[seat].Score
	switch {
	case s.Outcome == nil || s.Outcome.Reason == game.Aborted:
		return score
	case slices.Contains(s.Outcome.Winners, seat):
		return score + 1
	case s.drew(seat):
		return score + 0.5
	}
	return score
}

// drew reports whether a seat shared in a draw. A seat that left the game has lost, unless its leaving is what
// caused the draw, as when a clock runs out against an opponent who can't win.
func (s *Snapshot) drew(seat game.Seat) bool {
	return len(s.Outcome.Winners) == 0 && (s.Seats[seat].Out == "" || s.Seats[seat].endedGame && len(s.Seats) > 1)
}

// yetToTurnUp reports whether this is a tournament game in which a seat has not made its first move.
// Nobody can claim the game from such a seat, and no rating changes if the game ends.
func (s *Snapshot) yetToTurnUp(seat Seat) bool { return s.Terms.InTournament() && !seat.moved }
