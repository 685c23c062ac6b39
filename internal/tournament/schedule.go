package tournament

import (
	"time"

	"arcade/internal/calendar"
	"arcade/internal/code"
)

const (
	// ReminderLead is how long before its start a tournament's reminder goes out.
	ReminderLead = 10 * time.Minute
	// maxLateStart is how late a tournament may still start, after the arcade was down at its time.
	maxLateStart = time.Hour
	// maxEmptyWeeks is how many weeks in a row a series may have too few entrants before it ends.
	maxEmptyWeeks = 4
)

// Schedule says when a tournament starts by itself. It is zero for one that waits for its host.
type Schedule struct {
	At       time.Time `json:"at"` // with the offset that the arcade's time zone then has
	Reminded bool      `json:"reminded,omitempty"`
	Failure  Failure   `json:"failure,omitempty"`
	Series   Series    `json:"series,omitzero"`
}

// Failure is why a tournament was cancelled when its time came. The values are stored.
type Failure string

// These are the failures.
const (
	TooFew     Failure = "too_few"
	ArcadeDown Failure = "arcade_down"
)

// Series ties a weekly tournament to those before and after it.
type Series struct {
	First code.Code `json:"first"` // identifies the series
	// Slot is the start as a clock on the wall shows it, so that a change of the clocks moves no later week's.
	Slot       calendar.Slot `json:"slot"`
	EmptyWeeks int           `json:"empty_weeks,omitempty"` // in a row, before this one
	Next       code.Code     `json:"next,omitempty"`
}

// IsSet reports whether the tournament has a time.
func (s Schedule) IsSet() bool { return !s.At.IsZero() }

// Weekly reports whether the tournament is one of a series.
func (s Schedule) Weekly() bool { return s.Series.First != "" }

// DueAt is when KeepSchedule next has something to do, or zero.
func (t *Tournament) DueAt() time.Time {
	switch s := t.Schedule; {
	case t.Status != Waiting || !s.IsSet():
		return time.Time{}
	case s.Reminded:
		return s.At
	default:
		return s.At.Add(-ReminderLead)
	}
}

// KeepSchedule does what the time calls for in a tournament that waits: its reminder, its start or its cancellation.
func (t *Tournament) KeepSchedule(now time.Time) {
	switch s := &t.Schedule; {
	case t.Status != Waiting:
	case !s.IsSet():
		if now.Sub(t.Opened) >= OpenLimit {
			t.Status = Cancelled
		}
	case now.Before(s.At):
		s.Reminded = s.Reminded || !now.Before(s.At.Add(-ReminderLead))
	case now.Sub(s.At) > maxLateStart:
		t.Status, s.Failure = Cancelled, ArcadeDown
	case len(t.Entrants) < MinEntrants:
		t.Status, s.Failure = Cancelled, TooFew
	default:
		t.start()
	}
}

// ContinueSeries returns next week's tournament, once, when a weekly one has started or its time has passed.
// Otherwise it returns nil, so a host who cancels one before its start ends the series. Before is the tournament as it
// was stored, and now is in the arcade's time zone.
func (t *Tournament) ContinueSeries(before *Tournament, now time.Time, lot uint64) *Tournament {
	series, failure := t.Schedule.Series, t.Schedule.Failure
	if !t.Schedule.Weekly() || before.Status != Waiting || len(t.Rounds) == 0 && failure == "" {
		return nil
	}
	series.EmptyWeeks++
	if failure != TooFew {
		series.EmptyWeeks = 0
	} else if series.EmptyWeeks >= maxEmptyWeeks {
		return nil
	}
	series.Slot.Date = series.Slot.Date.Add(7)
	for !series.Slot.In(now.Location()).After(now) {
		series.Slot.Date = series.Slot.Date.Add(7)
	}
	next := before.Clone()
	next.Code, next.Seq, next.Opened, next.Lot = code.New(), 0, now, lot
	next.Entrants, next.Removed = nil, nil
	next.Tables.Terms.Tournament.Code = next.Code
	next.Schedule = Schedule{At: series.Slot.In(now.Location()), Series: series}
	t.Schedule.Series.Next = next.Code
	return next
}

// SeriesStanding is a row of a series' table of points. Its JSON is part of the public API.
type SeriesStanding struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
	Played int     `json:"played"` // tournaments
	Won    int     `json:"won"`
}
