package table

import (
	"slices"
	"time"

	"arcade/internal/clock"
	"arcade/internal/game"
)

const (
	// FirstMoveLimit is how long a quick match waits for each seat's first move before it is aborted.
	FirstMoveLimit = 30 * time.Second
	// WaitLimit is how long a table waits for its players before it is closed.
	WaitLimit = 7 * 24 * time.Hour
)

// ClocksRun reports whether the seats to act are using up their time, as they do once every seat has moved.
func (s *Snapshot) ClocksRun() bool {
	return s.timePasses() && !s.Terms.Clock.None() &&
		!slices.ContainsFunc(s.Seats, func(seat Seat) bool { return !seat.moved && seat.Out == "" })
}

// TimeLeft is what a seat's clock shows.
func (s *Snapshot) TimeLeft(seat game.Seat, now time.Time) time.Duration {
	left := s.Seats[seat].left
	if s.ClocksRun() && slices.Contains(s.ToAct(), seat) {
		left -= now.Sub(s.at)
	}
	return max(left, 0)
}

// ChangedSince reports whether the log has grown since a time.
func (s *Snapshot) ChangedSince(t time.Time) bool { return !s.at.Before(t.Truncate(time.Millisecond)) }

// AbortsAt is when a quick match is aborted unless a seat to act has made its first move.
func (s *Snapshot) AbortsAt() (time.Time, bool) {
	var first time.Time
	if s.Terms.Quick && s.timePasses() {
		for _, seat := range s.playersToAct() {
			if !s.Seats[seat].moved {
				first = clock.Sooner(first, s.at.Add(FirstMoveLimit-s.Seats[seat].waited))
			}
		}
	}
	return first, !first.IsZero()
}

// RoundEndsAt is when the round in play lapses, in a game that has rounds.
func (s *Snapshot) RoundEndsAt() (time.Time, bool) {
	_, limit := s.round()
	if limit == 0 || !s.timePasses() {
		return time.Time{}, false
	}
	return s.at.Add(limit - s.inRound), true
}

// deadline is the next moment at which something happens by itself, or zero.
func (s *Snapshot) deadline() time.Time {
	if s.Status == Waiting {
		return s.waitFrom.Add(WaitLimit)
	}
	abort, _ := s.AbortsAt()
	lapse, _ := s.RoundEndsAt()
	next := clock.Sooner(clock.Sooner(abort, lapse), s.nextForfeit())
	if s.ClocksRun() {
		for _, seat := range s.playersToAct() {
			next = clock.Sooner(next, s.at.Add(s.Seats[seat].left))
		}
	}
	return next
}

// expire records whatever was due at a deadline.
func (d *draft) expire() {
	abort, aborts := d.AbortsAt()
	if d.Status == Waiting || aborts && !abort.After(d.now) {
		d.end(game.Draw(game.Aborted))
		return
	}
	if d.forfeit() {
		return
	}
	if lapse, ok := d.RoundEndsAt(); ok && !lapse.After(d.now) {
		d.record(Entry{Kind: entryMove, Seat: game.Chance, Move: d.state.(game.Rounds).Lapse()})
		return
	}
	outOfTime := slices.DeleteFunc(d.playersToAct(), func(seat game.Seat) bool { return d.TimeLeft(seat, d.now) > 0 })
	d.retire(game.Timeout, outOfTime...)
}

// passTime charges the time since the last entry to whoever was to act.
func (s *Snapshot) passTime(now time.Time) {
	passed := now.Sub(s.at)
	s.at = now
	if !s.timePasses() {
		return
	}
	s.inRound += passed
	clocksRun := s.ClocksRun()
	for _, i := range s.playersToAct() {
		s.Seats[i].idle += passed
		if seat := &s.Seats[i]; clocksRun {
			seat.left -= passed
		} else if !seat.moved {
			seat.waited += passed
		}
	}
}

func (s *Snapshot) timePasses() bool { return s.Status == Playing && !s.Paused }

func (s *Snapshot) playersToAct() []game.Seat {
	if s.chanceIsToAct() {
		return nil
	}
	return slices.Clone(s.ToAct())
}

// round is the zero round in a game that has none.
func (s *Snapshot) round() (number int, limit time.Duration) {
	if rounds, ok := s.state.(game.Rounds); ok {
		return rounds.Round()
	}
	return 0, 0
}
