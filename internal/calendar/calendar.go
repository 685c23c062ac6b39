// Package calendar has dates, and says when they begin in an arcade's time zone.
package calendar

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // A container or a Windows host may have no zone files.
)

// Date is a day as it is stored and sent, such as 2026-12-26. Dates sort in order as text.
type Date string

// DateAt is the date that a zone has at a moment.
func DateAt(t time.Time, zone *time.Location) Date { return Date(t.In(zone).Format(time.DateOnly)) }

// ParseDate reads a date, and reports whether there is such a day.
func ParseDate(text string) (Date, bool) {
	_, err := time.Parse(time.DateOnly, text)
	return Date(text), err == nil
}

// utc is the date's midnight in UTC, in which every day has 24 hours.
func (d Date) utc() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // A Date is always valid.
	return t
}

// Add is the date so many days later.
func (d Date) Add(days int) Date { return DateAt(d.utc().AddDate(0, 0, days), time.UTC) }

// Format spells the date with a layout of package time.
func (d Date) Format(layout string) string { return d.utc().Format(layout) }

// IsWeekend reports whether the date is a Saturday or a Sunday.
func (d Date) IsWeekend() bool {
	day := d.utc().Weekday()
	return day == time.Saturday || day == time.Sunday
}

// Monday is the first day of the date's week.
func (d Date) Monday() Date { return d.Add(-(int(d.utc().Weekday()) + 6) % 7) }

// Start is the first moment of the date in a zone. That is not time.Date's midnight where a change of the clocks skips
// or repeats that hour.
func (d Date) Start(zone *time.Location) time.Time {
	const furthestAhead, step = 15 * time.Hour, 15 * time.Minute // Every zone is a whole number of steps from UTC.
	t := d.utc().Add(-furthestAhead)
	for DateAt(t, zone) < d {
		t = t.Add(step)
	}
	return t
}

// ParseZone reads the name of a time zone.
func ParseZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(strings.TrimSpace(name))
	if err != nil {
		return nil, fmt.Errorf("%q is not a time zone; spell it as in Europe/Paris, America/New_York or UTC", name)
	}
	return zone, nil
}
