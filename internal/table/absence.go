package table

import (
	"time"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// AbsenceLimit is how long a player may be away from a live game before the others may claim it.
const AbsenceLimit = time.Minute

// Absence is a seat whose player has dropped from a game with a live clock.
type Absence struct {
	Seat      game.Seat
	Claimable time.Time
}

// Absences lists the seats, other than this player's own, that have dropped.
func (s *Snapshot) Absences(id account.ID) []Absence {
	if !s.timePasses() || !s.Terms.Clock.Live() {
		return nil
	}
	var absences []Absence
	for i, seat := range s.Seats {
		if seat.Online || seat.Out != "" || seat.HeldBy(id) || s.awaited(seat) {
			continue
		}
		since := seat.awaySince
		if since.Before(s.waitFrom) {
			since = s.waitFrom
		}
		absences = append(absences, Absence{Seat: game.Seat(i), Claimable: since.Add(AbsenceLimit)})
	}
	return absences
}

// Claim takes those who have been away too long out of the game.
func Claim(id account.ID) Operation {
	return func(d *draft) error {
		if _, err := d.actingSeat(id, nil); err != nil {
			return err
		}
		absences := d.Absences(id)
		if len(absences) == 0 {
			return refusal.New(refusal.Forbidden, "A game can be claimed only when a player has dropped while a live clock runs.")
		}
		var gone []game.Seat
		for _, absence := range absences {
			if !absence.Claimable.Truncate(time.Millisecond).After(d.now) {
				gone = append(gone, absence.Seat)
			}
		}
		if len(gone) == 0 {
			return refusal.New(refusal.Forbidden, "%s may still come back. You can claim the game in %s.",
				d.NameOf(absences[0].Seat), clock.Spell(absences[0].Claimable.Sub(d.now)))
		}
		d.retire(game.Abandoned, gone...)
		return nil
	}
}
