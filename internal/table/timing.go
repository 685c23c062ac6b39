package table

import (
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/game"
)

const (
	// FirstMoveLimit is how long a quick match waits for each seat's first move before it is aborted.
	FirstMoveLimit = 30 * time.Second
	// WaitLimit is how long a table waits for its players before it is closed.
	WaitLimit = 7 * 24 * time.Hour
	// AbsenceLimit is how long a player may be away from a live game before the others may claim it.
	AbsenceLimit = time.Minute
)

// Timing works out a snapshot's clocks and deadlines. Nothing ticks: a snapshot holds each seat's time as of the
// last entry, and the rest is arithmetic.
type Timing struct{ s *Snapshot }

// Timing returns the table's clocks and deadlines.
func (s *Snapshot) Timing() Timing { return Timing{s} }

// Timed reports whether the game has a clock or timed rounds.
func (t Timing) Timed() bool { return t.HasRounds() || !t.s.Terms.Clock.None() }

// HasRounds reports whether the game is played in timed rounds.
func (t Timing) HasRounds() bool {
	_, limit := t.round()
	return limit > 0
}

// ClocksRun reports whether the seats to act are using up their time, as they do once every seat has moved.
func (t Timing) ClocksRun() bool {
	return t.running() && !t.s.Terms.Clock.None() && !slices.ContainsFunc(t.s.Seats, Seat.owesFirstMove)
}

// Stopped reports whether every clock and deadline stands still, because the arcade can't take moves.
func (t Timing) Stopped() bool { return !t.s.stoppedAt.IsZero() }

// TimeLeft is what a seat's clock shows.
func (t Timing) TimeLeft(seat game.Seat, now time.Time) time.Duration {
	if t.Stopped() {
		now = t.s.stoppedAt
	}
	left := t.s.Seats[seat].left
	if t.ClocksRun() && slices.Contains(t.s.ToAct(), seat) {
		left -= max(now.Sub(t.s.at), 0)
	}
	return max(left, 0)
}

// AbortsAt is when a quick match is aborted unless a seat to act has made its first move.
func (t Timing) AbortsAt() (time.Time, bool) {
	s := t.s
	var first time.Time
	if s.Terms.Quick && t.running() {
		for _, seat := range s.playersToAct() {
			if !s.Seats[seat].moved {
				first = clock.Sooner(first, s.at.Add(FirstMoveLimit-s.Seats[seat].waited))
			}
		}
	}
	return first, !first.IsZero()
}

// RoundEndsAt is when the round in play lapses, in a game that has rounds.
func (t Timing) RoundEndsAt() (time.Time, bool) {
	_, limit := t.round()
	if limit == 0 || !t.running() {
		return time.Time{}, false
	}
	return t.s.at.Add(limit - t.s.inRound), true
}

// ForfeitsAt is when a seat loses a tournament game unless it has moved.
func (t Timing) ForfeitsAt(seat game.Seat) (time.Time, bool) {
	s := t.s
	if !s.Terms.InTournament() || !t.running() || t.ClocksRun() || !slices.Contains(s.ToAct(), seat) {
		return time.Time{}, false
	}
	return s.at.Add(s.Terms.Tournament.Wait.Base - s.Seats[seat].idle), true
}

// Absence is a seat whose player has dropped from a game with a live clock.
type Absence struct {
	Seat      game.Seat
	Claimable time.Time // when the others may claim the game
}

// Absences lists the seats, other than this player's own, that have dropped.
func (t Timing) Absences(id account.ID) []Absence {
	s := t.s
	if !t.running() || t.Stopped() || !s.Terms.Clock.Live() {
		return nil
	}
	var absences []Absence
	for i, seat := range s.Seats {
		if seat.Online || seat.Out != "" || seat.HeldBy(id) || s.yetToTurnUp(seat) {
			continue
		}
		// Time away before the game started, or while it was paused, doesn't count.
		since := seat.awaySince
		if since.Before(s.waitFrom) {
			since = s.waitFrom
		}
		absences = append(absences, Absence{Seat: game.Seat(i), Claimable: since.Add(AbsenceLimit)})
	}
	return absences
}

// deadline is the next moment at which the table changes without anyone acting, or zero if there is none.
func (t Timing) deadline() time.Time {
	s := t.s
	if s.Status == Waiting {
		return s.waitFrom.Add(WaitLimit)
	}
	abort, _ := t.AbortsAt()
	lapse, _ := t.RoundEndsAt()
	next := clock.Sooner(abort, lapse)
	clocksRun := t.ClocksRun()
	for _, seat := range s.playersToAct() {
		if clocksRun {
			next = clock.Sooner(next, s.at.Add(s.Seats[seat].left))
		} else if forfeit, ok := t.ForfeitsAt(seat); ok {
			next = clock.Sooner(next, forfeit)
		}
	}
	return next
}

// running reports whether time counts: the game is under way and not paused.
func (t Timing) running() bool { return t.s.Status == Playing && !t.s.Paused }

// round returns the round in play and its time limit. Both are zero in a game that has no rounds.
func (t Timing) round() (number int, limit time.Duration) {
	if rounds, ok := t.s.state.(game.Rounds); ok {
		return rounds.Round()
	}
	return 0, 0
}
