package calendar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/calendar"
)

// Santiago's clocks skip midnight, Havana's repeat it, and Lord Howe's move by half an hour.
func TestEveryDayBeginsOnceWhateverTheClocksDo(t *testing.T) {
	for _, name := range []string{
		"UTC", "Europe/London", "America/Santiago", "America/Havana", "Australia/Lord_Howe", "Asia/Kathmandu",
		"Pacific/Kiritimati", "Pacific/Pago_Pago",
	} {
		zone, err := calendar.ParseZone(name)
		require.NoError(t, err)
		for date := calendar.Date("2026-01-01"); date < "2027-01-01"; date = date.Add(1) {
			start := date.Start(zone)
			require.Equal(t, date, calendar.DateAt(start, zone), name)
			require.Equal(t, date.Add(-1), calendar.DateAt(start.Add(-time.Nanosecond), zone), name)
			require.InDelta(t, 24, date.Add(1).Start(zone).Sub(start).Hours(), 1, name)
		}
	}
}

func TestAWeekBeginsOnMonday(t *testing.T) {
	for _, date := range []calendar.Date{"2026-12-28", "2026-12-31", "2027-01-03"} {
		assert.Equal(t, calendar.Date("2026-12-28"), date.Monday())
	}
}

func TestAWrongZoneIsRefusedWithExamples(t *testing.T) {
	_, err := calendar.ParseZone("Mars/Olympus")
	assert.ErrorContains(t, err, `"Mars/Olympus" is not a time zone; spell it as in Europe/Paris`)
}
