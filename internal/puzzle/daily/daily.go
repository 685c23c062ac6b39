// Package daily describes the challenges that everyone at an arcade gets once a day: the runs at them, the day's board
// and streaks. It has no I/O; package runner does that.
package daily

import (
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/puzzle"
)

const (
	// MaxMisses is how many wrong moves fail a daily puzzle.
	MaxMisses = 3
	// MaxLeaders is how many places of a day's board are listed.
	MaxLeaders = 20
)

// New is the status of a daily that a player has not opened. The others are a puzzle's.
const New puzzle.Status = "new"

// Key names one daily.
type Key struct {
	Date calendar.Date
	Game string
}

// ID is what a player's moves name, such as chess-2026-12-26.
func (k Key) ID() string { return k.Game + "-" + string(k.Date) }

// ParseID reads an id as it is typed, and reports whether it is a daily's.
func ParseID(typed string) (Key, bool) {
	gameID, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(typed)), "-")
	date, ok := calendar.ParseDate(rest)
	return Key{Date: date, Game: gameID}, ok
}

// Challenge is what a daily asks: a puzzle, or else a game for one with certain options. It is stored as JSON, whose
// names never change.
type Challenge struct {
	Puzzle  *puzzle.Puzzle `json:"puzzle,omitempty"`
	Options game.Options   `json:"options,omitempty"`
}

// Run is one player's go at a daily.
type Run struct {
	Key
	Player account.Player
	Status puzzle.Status
	Began  time.Time
	Time   time.Duration // from Began to the end, once it is over
	Misses int

	// A run has one of these.
	Attempt *puzzle.Attempt
	Table   code.Code
}

// IsOver reports whether the run has been solved or failed.
func (r Run) IsOver() bool { return r.Status == puzzle.Solved || r.Status == puzzle.Failed }

// Elapsed is what the stopwatch shows.
func (r Run) Elapsed(now time.Time) time.Duration {
	if r.Status == puzzle.Open {
		return max(now.Sub(r.Began), 0)
	}
	return r.Time
}

// Standing is how one of a day's dailies stands for a player.
type Standing struct {
	Run
	// Rank is the player's place among the Solvers, counted from 1, or 0 if they are not among them.
	Rank, Solvers int
	// Leaders are the best runs, by misses and then by time. They have no Attempt or Table until the player's is over.
	Leaders []Run
}

// Day is the dailies of one date, as a player sees them.
type Day struct {
	Date   calendar.Date
	Ends   time.Time // when there will be new ones
	Guest  bool      // the date is yesterday's, and the runs are on no board
	Streak int
	Games  []Standing
}

// Finished counts the player's runs that are over.
func (d Day) Finished() int {
	return len(slices.DeleteFunc(slices.Clone(d.Games), func(s Standing) bool { return !s.IsOver() }))
}

// Streak counts the days with a solved daily, back from today until a weekday has none. Today itself may yet get one.
// The dates are in falling order.
func Streak(solved []calendar.Date, today calendar.Date) int {
	streak, day := 0, today
	for _, date := range solved {
		if date > today { // The host has moved the arcade to an earlier time zone.
			continue
		}
		for ; day > date; day = day.Add(-1) {
			if day != today && !day.IsWeekend() {
				return streak
			}
		}
		streak, day = streak+1, day.Add(-1)
	}
	return streak
}

// Results is the best runs of a day, for each game that anyone solved.
type Results struct {
	Date    calendar.Date
	Games   []game.Game
	Leaders [][]Run // for each of Games
}
