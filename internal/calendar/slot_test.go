package calendar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/calendar"
)

func TestATimeIsReadAsPeopleTypeIt(t *testing.T) {
	paris, err := calendar.ParseZone("Europe/Paris")
	require.NoError(t, err)
	thursdayNoon := time.Date(2026, 12, 31, 12, 0, 0, 0, paris)
	for typed, want := range map[string]string{
		"2026-12-31T17:00":    "2026-12-31T17:00:00+01:00",
		" 2027-07-01  9:05 ":  "2027-07-01T09:05:00+02:00",
		"2027-01-02t17:00:00": "2027-01-02T17:00:00+01:00",
		"FRI 17:00":           "2027-01-01T17:00:00+01:00",
		"thursday, 17:00":     "2026-12-31T17:00:00+01:00",
		"thu 12:00":           "2027-01-07T12:00:00+01:00",
		"11:00":               "2027-01-01T11:00:00+01:00",
		"tomorrow 13:00":      "2027-01-01T13:00:00+01:00",
		"2027-03-28T02:30":    "2027-03-28T03:00:00+02:00", // The clocks skip it.
		"2027-10-31T02:30":    "2027-10-31T02:30:00+02:00", // The clocks repeat it.
	} {
		slot, ok := calendar.ParseSlot(typed, thursdayNoon)
		require.True(t, ok, typed)
		assert.Equal(t, want, slot.In(paris).Format(time.RFC3339), typed)
	}
	for _, typed := range []string{"", "fri", "t 17:00", "someday 17:00", "24:00", "17:60", "2027-02-30T17:00", "5pm"} {
		_, ok := calendar.ParseSlot(typed, thursdayNoon)
		assert.False(t, ok, typed)
	}
}

func TestALengthIsReadAsPeopleTypeIt(t *testing.T) {
	const day = 24 * time.Hour
	for typed, want := range map[string]time.Duration{
		"20m": 20 * time.Minute, " 1H 30m": 90 * time.Minute, "7 days": 7 * day, "2w": 14 * day,
		"": 0, "0s": 0, "-1h": 0, "20": 0, "soon": 0,
	} {
		length, ok := calendar.ParseLength(typed)
		assert.Equal(t, want > 0, ok, typed)
		assert.Equal(t, want, max(length, 0), typed)
	}
}

func FuzzParseSlot(f *testing.F) {
	f.Add("fri 17:00")
	f.Add("2026-12-31T17:00")
	f.Fuzz(func(t *testing.T, typed string) {
		if slot, ok := calendar.ParseSlot(typed, time.Unix(1e9, 0).UTC()); ok {
			assert.Equal(t, slot, calendar.SlotAt(slot.In(time.UTC)))
		}
	})
}
