package table

import (
	"slices"

	"arcade/internal/account"
)

// TakeBacks says which of a table's moves may be taken back, and by whom.
type TakeBacks struct{ s *Snapshot }

// TakeBacks returns the rules for taking back the table's moves.
func (s *Snapshot) TakeBacks() TakeBacks { return TakeBacks{s} }

// whyResultStands says why a player can't take back the end of a finished game. It is empty if they can.
func (u TakeBacks) whyResultStands(id account.ID) string {
	s := u.s
	_, endedOnBoard := s.state.Outcome()
	switch {
	case s.Terms.InTournament():
		return "a tournament's result is final"
	case s.HasOtherPeople(id):
		return "a result against a person is final"
	case s.Next != "":
		return "its rematch has begun"
	case !endedOnBoard:
		return "only a game that a move ended can be taken back"
	case u.lastMoveOf(id) < 0:
		return "you have no move to take back"
	}
	return ""
}

// AllowedFor reports whether a player has a move that they may ask to take back. In hot seat or against bots, that goes
// on after the move that ends the game, until there is a rematch.
func (u TakeBacks) AllowedFor(id account.ID) bool {
	s := u.s
	if s.Terms.Rated || s.Game.Info().Random {
		return false
	}
	if s.Status == Finished {
		return u.whyResultStands(id) == ""
	}
	return u.lastMoveOf(id) >= 0
}

// lastMoveOf returns the index in steps of a player's last move, or -1 if they have made none.
func (u TakeBacks) lastMoveOf(id account.ID) int {
	s := u.s
	for i, step := range slices.Backward(s.steps) {
		if step.opening {
			break
		}
		if step.byPlayer() && s.Seats[step.seat].HeldBy(id) {
			return i
		}
	}
	return -1
}
