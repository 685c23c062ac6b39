package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Rematch offers or accepts another game. Once all agree, Next names a new table at which the order has moved round by one.
func Rematch(id account.ID) Operation {
	return func(d *draft) error {
		seat := d.SeatOf(id)
		switch {
		case seat == game.Watcher:
			return errNotSeated
		case !d.Started:
			return refusal.New(refusal.NotStarted, "No game has been played at this table.")
		case d.Status != Finished:
			return refusal.New(refusal.NotStarted, "This game is not over yet. Finish it first.")
		case d.Next != "":
			return nil
		case !d.agree(seat, OfferRematch):
			return d.checkRoom()
		}
		next, err := openDraft(code.New(), d.Game, d.rematchSetup(), d.now, d.rng)
		if err != nil {
			return err
		}
		d.rematch = next
		d.record(Entry{Kind: entryRematch, Next: next.Code})
		return nil
	}
}

// RematchAs is Rematch for a player who may have changed their name since the game ended.
func RematchAs(p account.Player) Operation {
	return func(d *draft) error {
		if err := Renamed(Rename{From: p.ID, To: p})(d); err != nil {
			return err
		}
		return Rematch(p.ID)(d)
	}
}

func (s *Snapshot) rematchSetup() Setup {
	seats := s.occupants()
	for i := range seats {
		seats[i].Score = s.Score(game.Seat(i))
		if s.Ratings != nil {
			seats[i].Rating = s.Ratings[i].After
		}
	}
	terms := s.Terms
	terms.Shuffle, terms.Tournament = false, Tournament{}
	return Setup{Game: s.Game.Info().ID, Options: s.options, Terms: terms, Host: s.Host, Seats: append(seats[1:], seats[0])}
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

// drew counts a seat that left as having lost, unless its leaving is what drew the game.
func (s *Snapshot) drew(seat game.Seat) bool {
	return len(s.Outcome.Winners) == 0 && (s.Seats[seat].Out == "" || s.Seats[seat].endedGame && len(s.Seats) > 1)
}
