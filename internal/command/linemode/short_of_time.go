package linemode

import (
	"time"

	"arcade/internal/command/text"
	"arcade/internal/game"
)

// nextShortOfTime finds the player's seat whose clock is running, and how long it has until it is short of time.
// It reports false if the player has been warned and has not gained time since.
func (s *session) nextShortOfTime() (seat game.Seat, wait time.Duration, ok bool) {
	if s.current == nil {
		return 0, 0, false
	}
	t := s.current.table
	id, timing := s.visit.Me.IDAt(t.Code), t.Timing()
	seat = t.SeatOf(id)
	if !t.IsTurnOf(id) || !timing.ClocksRun() || timing.Stopped() || s.current.warnedOfTime[seat] {
		return 0, 0, false
	}
	return seat, timing.TimeLeft(seat, time.Now()) - t.Terms.Clock.ShortBelow(), true
}

// shortOfTimeTimer fires when the player is to be warned. It is nil if their clock isn't running.
func (s *session) shortOfTimeTimer() <-chan time.Time {
	if _, wait, ok := s.nextShortOfTime(); ok {
		return time.After(wait)
	}
	return nil
}

func (s *session) warnShortOfTime() {
	seat, _, _ := s.nextShortOfTime()
	t := s.current.table
	s.current.warnedOfTime[seat] = true
	s.printf("Time is short: %s has %s left.", t.NameOf(seat), text.Duration(t.Timing().TimeLeft(seat, time.Now())))
}

// forgetWarnings lets a seat be warned again once it has gained time, as it does on a clock for each move.
func (c *currentTable) forgetWarnings() {
	for seat := range c.warnedOfTime {
		if c.table.Timing().TimeLeft(seat, time.Now()) > c.table.Terms.Clock.ShortBelow() {
			delete(c.warnedOfTime, seat)
		}
	}
}
