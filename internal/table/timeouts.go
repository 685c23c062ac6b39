package table

import (
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Claim takes those who have been away too long out of the game.
func Claim(id account.ID) Operation {
	return func(d *draft) error {
		if _, err := d.actingSeat(id, nil); err != nil {
			return err
		}
		absences := d.Timing().Absences(id)
		if len(absences) == 0 {
			return refusal.New(refusal.Forbidden,
				"A game can be claimed only when a player has dropped while a live clock runs.")
		}
		var gone []game.Seat
		for _, absence := range absences {
			if !absence.Claimable.Truncate(time.Millisecond).After(d.now) {
				gone = append(gone, absence.Seat)
			}
		}
		if len(gone) == 0 {
			return refusal.New(refusal.Forbidden, "%s may still come back. You can claim the game in %s.",
				d.NameOf(absences[0].Seat), clock.Format(absences[0].Claimable.Sub(d.now)))
		}
		d.retire(game.Abandoned, gone...)
		return nil
	}
}

// expire is the operation that records whatever falls due at the table's deadline, which is the draft's time.
func expire(d *draft) error {
	timing := d.Timing()
	abort, aborts := timing.AbortsAt()
	lapse, lapses := timing.RoundEndsAt()
	forfeited := slices.DeleteFunc(d.playersToAct(), func(seat game.Seat) bool {
		at, forfeits := timing.ForfeitsAt(seat)
		return !forfeits || at.After(d.now)
	})
	switch {
	case d.Status == Waiting || aborts && !abort.After(d.now):
		d.end(game.Draw(game.Aborted))
	case len(forfeited) > 0:
		d.retire(game.Abandoned, forfeited...)
	case lapses && !lapse.After(d.now):
		d.record(Entry{Kind: entryMove, Seat: game.Chance, Move: d.state.(game.Rounds).Lapse()})
	default:
		hasTime := func(seat game.Seat) bool { return timing.TimeLeft(seat, d.now) > 0 }
		d.retire(game.Timeout, slices.DeleteFunc(d.playersToAct(), hasTime)...)
	}
	return nil
}
