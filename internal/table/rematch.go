package table

import (
	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Rematch offers or accepts another game. Once all agree, Next names a new table with the same players, at which the
// one who went first goes last.
func Rematch(id account.ID) Operation {
	return func(d *draft) error {
		seat := d.SeatOf(id)
		switch {
		case seat == game.Watcher:
			return errNotSeated
		case d.Terms.Daily != "":
			return refusal.New(refusal.Forbidden, "Everyone has one go at a daily. There is a new one tomorrow.")
		case !d.Started:
			return refusal.New(refusal.NotStarted, "No game has been played at this table.")
		case d.Status != Finished:
			return refusal.New(refusal.NotStarted, "This game is not over yet. Finish it first.")
		case d.Next != "":
			return nil
		}
		agreed := d.agree(seat, OfferRematch)
		if !agreed {
			return d.checkLogLength()
		}
		next, err := openDraft(code.New(), d.Game, d.rematchSetup(), d.now, d.rng, d.openings)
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

func (d *draft) rematchSetup() Setup {
	seats := d.occupants()
	for i := range seats {
		seats[i].Score = d.Score(game.Seat(i))
		if d.Ratings != nil {
			seats[i].Rating = d.Ratings[i].After
		}
	}
	terms := d.Terms
	terms.Shuffle, terms.Tournament = false, Tournament{}
	return Setup{
		Game:    d.Game.Info().ID,
		Options: d.options,
		Terms:   terms,
		Host:    d.Host,
		Seats:   append(seats[1:], seats[0]),
	}
}
