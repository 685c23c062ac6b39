package tui_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// solved has some visitors solve the chess daily, each with one more miss than the last.
func (s *fixture) solved(visitors ...int) *fixture {
	for misses, visitor := range visitors {
		dailies := s.visitor(visitor).Dailies
		run, err := dailies.Open(s.Context(), "chess")
		require.NoError(s, err)
		for move := range strings.FieldsSeq(strings.Repeat("Qh7 ", misses) + "Rf3 Rxf4 Qf5") {
			time.Sleep(14 * time.Second)
			_, err := dailies.Solve(s.Context(), run.Key, move)
			require.NoError(s, err)
		}
	}
	return s
}

func TestADailyFromTheLobbyToTheClipboard(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t, arcadetest.KnownPuzzles)
	ada := arrive(t, server, "ada", "")
	ada.Expect("0 of 3")
	ada.Type("k", "2")
	ada.Expect("Your move. Win in 4.")
	ada.Type("1")
	ada.Expect("Column 1 is not it. You have 2 tries left.")
	ada.Type("4356") // No key is lost to the pause before a reply.
	ada.Expect("Solved!", "1 miss")
	ada.Type("\r")
	ada.Expect("1st of 1", "Streak 1 day")
	ada.Type("i")
	assert.Contains(t, ada.clipboard(t), "🟥🟩 Connect Four: 0:")

	grace := arrive(t, server, "grace", "daily")
	grace.Expect("Best at Chess")
	grace.Type("j", "\t", "\r")
	grace.Expect("once your own go is over")
	grace = arrive(t, server, "grace", "daily connect4")
	grace.Expect("Win in 4.")
	grace.Type("!", "y")
	grace.Expect("The solution is 4, 7, 3, 3, 5, 6, 6.")
	grace.Type("\r", "\t", "\r")
	grace.Expect("ada's go", "first tried column 1")
}

func TestTheDailyDealLeadsBackToTheDay(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t), "ada", "daily tiles")
	ada.Expect("Speed Tiles · daily", "0:0")
	ada.Type("\t", "r", "y")
	ada.Expect("your time and place")
	ada.Type("\r")
	ada.Expect("Speed Tiles: not solved")
}

func TestARatedPuzzleIsTwoKeysAwayAndCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	ada := arrive(t, arcadetest.Serve(t, arcadetest.KnownPuzzles), "ada", "")
	ada.Expect("Puzzles")
	ada.Type("#", "\r")
	ada.Expect("White to move and win in 2.")
	ada.Type("g3", "\r")
	assert.NotContains(t, ada.Expect("g3 is not it.", "try again"), "Rd8")
	ada.Type("r")
	ada.Expect("Unrated")
	ada.Type("Rd8", "\r", "Rxd8", "\r")
	ada.Expect("Solved!")
	ada.Type("\r")
	ada.Expect("White to move and win in 2.")
}

func TestHomeAndEndGoToEitherEndOfASolution(t *testing.T) {
	t.Parallel()
	solved := func(s *fixture) model { return s.lobby("up 2 4 3 5 6") }
	runScene(t, solved, func(t *testing.T, m model) {
		last := m.text()
		assert.Contains(t, last, "Solved!")
		m.press("home")
		assert.NotEqual(t, last, m.text())
		m.press("end")
		assert.Equal(t, last, m.text())
	})
}
