package table

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// premoveRules says what a snapshot's premoves mean: whose they are, and whether each is spent or due.
type premoveRules struct{ s *Snapshot }

// foresee reads a premove in the positions that the next move can lead to, and returns its meaning in the first where
// it is legal. It refuses only text that is unreadable in all of them, so that a typing mistake is caught at once.
func (r premoveRules) foresee(seat game.Seat, text string) (game.Move, error) {
	s := r.s
	var unreadable error
	readable := false
	mover := s.ToAct()[0]
	replies := s.state.Legal(mover)
	for _, reply := range replies[:min(len(replies), maxForeseen)] {
		move, err := s.state.Apply(mover, reply).Check(seat, text)
		switch {
		case err == nil:
			return move, nil
		case refusal.Is(err, refusal.BadMove):
			unreadable = err
		default:
			readable = true
		}
	}
	if readable {
		return "", nil
	}
	return "", unreadable
}

// firstSeatOf is the first seat of the person who has this one.
func (r premoveRules) firstSeatOf(seat game.Seat) game.Seat {
	s := r.s
	id := s.Seats[seat].Player
	return game.Seat(slices.IndexFunc(s.Seats, func(other Seat) bool { return other.HeldBy(id) }))
}

// unspentPremove finds the premove of whoever has a seat, unless the log has overtaken it. It may have been dropped.
func (r premoveRules) unspentPremove(seat game.Seat) (Premove, bool) {
	s := r.s
	if len(s.premoves.List) == 0 || s.Status != Playing || seat < 0 || !s.Seats[seat].IsPerson() {
		return Premove{}, false
	}
	owner := r.firstSeatOf(seat)
	for _, premove := range s.premoves.List {
		if premove.Seat == owner && premove.Seq >= s.Seats[owner].premovesFrom {
			return premove, true
		}
	}
	return Premove{}, false
}

// duePremove finds a legal premove whose turn has come.
func (r premoveRules) duePremove() (game.Seat, game.Move, bool) {
	s := r.s
	if len(s.premoves.List) == 0 || !s.Timing().running() || s.Seq >= MaxEntries {
		return 0, "", false
	}
	for _, seat := range s.ToAct() {
		if premove, ok := r.unspentPremove(seat); ok {
			move, err := s.state.Check(seat, premove.Text)
			return seat, move, err == nil
		}
	}
	return 0, "", false
}
