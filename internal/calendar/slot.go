package calendar

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Slot is a date and a time of day, as a calendar and a clock on the wall show them.
type Slot struct {
	Date   Date `json:"date"`
	Minute int  `json:"minute"` // from midnight
}

// SlotAt is the slot that a moment falls in, in its own zone.
func SlotAt(t time.Time) Slot { return Slot{DateAt(t, t.Location()), t.Hour()*60 + t.Minute()} }

// In is the first moment at which a zone has reached the slot. So a time that a change of the clocks repeats means the
// first of the two, and one that it skips means the moment of the change.
func (s Slot) In(zone *time.Location) time.Time {
	t := s.Date.Start(zone).In(zone)
	for at := SlotAt(t); at.Date == s.Date && at.Minute < s.Minute; at = SlotAt(t) {
		t = t.Add(time.Minute)
	}
	return t
}

var (
	slotPattern = regexp.MustCompile(`^(?:([2-9]\d{3}-\d\d-\d\d)[t ]|([a-z]+),? )?(\d\d?):(\d\d)(?::00)?$`)
	daysPattern = regexp.MustCompile(`^(\d{1,4})(d|days?|w|weeks?)$`)
)

// ParseSlot reads "2026-12-31T17:00", "fri 17:00", "tomorrow 17:00" or "17:00", in the zone of now. With no date, it is
// the next such time to come.
func ParseSlot(typed string, now time.Time) (Slot, bool) {
	match := slotPattern.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(typed), " ")))
	if match == nil {
		return Slot{}, false
	}
	date, day := match[1], match[2]
	hour, _ := strconv.Atoi(match[3]) // The pattern allows only digits.
	minute, _ := strconv.Atoi(match[4])
	slot, valid := Slot{Date: SlotAt(now).Date, Minute: hour*60 + minute}, hour < 24 && minute < 60
	switch {
	case date != "":
		parsed, exists := ParseDate(date)
		return Slot{parsed, slot.Minute}, valid && exists
	case day == "today":
		return slot, valid
	case day == "tomorrow":
		return Slot{slot.Date.Add(1), slot.Minute}, valid
	}
	for range 8 {
		isDay := day == "" || len(day) >= 3 && strings.HasPrefix(strings.ToLower(slot.Date.Format("Monday")), day)
		if isDay && slot.In(now.Location()).After(now) {
			return slot, valid
		}
		slot.Date = slot.Date.Add(1)
	}
	return Slot{}, false
}

// ParseLength reads a length of time such as 30m, 1h30m, 7d or 2w. It reports false unless that is above zero.
func ParseLength(typed string) (time.Duration, bool) {
	const day = 24 * time.Hour
	text := strings.ToLower(strings.Join(strings.Fields(typed), ""))
	length, _ := time.ParseDuration(text) // Text that can't be read gives 0.
	if match := daysPattern.FindStringSubmatch(text); match != nil {
		count, _ := strconv.Atoi(match[1])
		length = time.Duration(count) * day
		if match[2][0] == 'w' {
			length *= 7
		}
	}
	return length, length > 0
}
