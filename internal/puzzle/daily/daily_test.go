package daily_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/calendar"
	"arcade/internal/puzzle/daily"
)

// In December 2026 the 19th, 20th, 26th and 27th are weekends.
func TestStreak(t *testing.T) {
	for _, c := range []struct {
		name, today, solved string
		want                int
	}{
		{"none", "23", "", 0},
		{"today alone", "23", "23", 1},
		{"today may yet be solved", "23", "22 21", 2},
		{"a weekday without one breaks it", "24", "22 21", 0},
		{"only since the gap", "24", "24 23 21", 2},
		{"a weekend doesn't break it", "28", "28 25 24", 3},
		{"nor before Monday's is solved", "28", "25 24", 2},
		{"a solved weekend day counts", "28", "28 26 25", 3},
		{"Friday is no part of the weekend", "27", "24", 0},
		{"Monday is none either", "29", "27 25", 0},
		{"a date from a later zone", "23", "24 23", 1},
	} {
		var solved []calendar.Date
		for day := range strings.FieldsSeq(c.solved) {
			solved = append(solved, calendar.Date("2026-12-"+day))
		}
		assert.Equal(t, c.want, daily.Streak(solved, calendar.Date("2026-12-"+c.today)), c.name)
	}
}

func TestAnIDIsReadAsItIsTyped(t *testing.T) {
	key, ok := daily.ParseID(" Connect4-2026-12-26 ")
	assert.True(t, ok)
	assert.Equal(t, "connect4-2026-12-26", key.ID())
	for _, typed := range []string{"", "ZE73D7AWVY", "chess-2026-02-30"} {
		_, ok := daily.ParseID(typed)
		assert.False(t, ok, typed)
	}
}
