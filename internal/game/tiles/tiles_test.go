package tiles

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

var speedTiles = New(words.English())

const (
	adasTiles   = "REDCAPSOTINGLEH"
	gracesTiles = "BUMKWYFVVJQXZUU" // no letter in common with ada's
)

// adasCalls solve adasTiles at each count from 7 to 15.
var adasCalls = []string{
	"REDCAPS",
	"REDCAPS/..O",
	"REDCAPS/..O/..T",
	"REDCAPS/..O..I/..T",
	"REDCAPS/..O..I/..T..N",
	"REDCAPS/..O..I/..T..N/.....G",
	"REDCAPS/..O..I/..L..N/..T..G",
	"REDCAPS/..O..I/.EL..N/..T..G",
	"REDCAPS/..O..I/..L..N/HET..G",
}

// dealt is a game in which seat 0 has adasTiles and seat 1 has gracesTiles.
func dealt(t testing.TB) game.State {
	t.Helper()
	return gametest.Start(t, speedTiles, 2).Apply(game.Chance, "deal "+adasTiles+" "+gracesTiles)
}

func play(t testing.TB, s game.State, seat game.Seat, typed ...string) game.State {
	t.Helper()
	for _, text := range typed {
		move, err := s.Check(seat, text)
		require.NoError(t, err, text)
		s = s.Apply(seat, move)
	}
	return s
}

func view(s game.State, seat game.Seat) View { return s.View(seat).(View) }

func TestContract(t *testing.T) {
	gametest.Run(t, speedTiles,
		gametest.Case{Seats: 1, Games: 3},
		gametest.Case{Seats: 3, Games: 3},
		gametest.Case{Seats: 2, Games: 1, Settings: []string{"deal=" + adasTiles}},
		gametest.Case{Seats: 32, Games: 1, Settings: []string{"deal=same"}},
	)
}

func TestFirstValidBoardOfFifteenWins(t *testing.T) {
	s := play(t, dealt(t), 1, "place h8 b")
	for i, rows := range adasCalls {
		assert.Equal(t, gracesTiles[:FirstCount+i], view(s, 1).Rack)
		assert.Equal(t, []game.Seat{0, 1}, s.ToAct())
		s = play(t, s, 0, "go "+rows)
	}
	assert.Equal(t, game.Win(0, game.Finish), gametest.Outcome(t, s))
	assert.Equal(t, ".......B.......", view(s, 1).Board.Rows()[7], "calls disturb nobody's board")
	assert.Equal(t, []int{15, 1}, view(s, game.Watcher).Placed)
	assert.Equal(t, []int{9, 0}, view(s, game.Watcher).Calls)
	assert.Len(t, view(s, game.Watcher).Hands, 2)
}

func TestOnlyTheFirstOfManyCallsCounts(t *testing.T) {
	s := gametest.Start(t, speedTiles, 32).Apply(game.Chance, "deal "+adasTiles)
	for seat := range game.Seat(32) {
		s = play(t, s, seat, "lay REDCAPS")
	}
	s = play(t, s, 0, "go")
	for seat := range game.Seat(32) {
		_, err := s.Check(seat, "go")
		assert.True(t, refusal.Is(err, refusal.TooLate))
	}
	assert.Equal(t, 8, view(s, 0).Count)
}

func TestRoundsLapse(t *testing.T) {
	s := dealt(t)
	for count := FirstCount; count <= LastCount; count++ {
		round, limit := s.(game.Rounds).Round()
		assert.Equal(t, count-6, round)
		assert.Equal(t, 2*time.Minute, limit)
		assert.Equal(t, count, view(s, 0).Count)
		s = s.Apply(game.Chance, s.(game.Rounds).Lapse())
	}
	assert.Equal(t, game.Draw(game.Timeout), gametest.Outcome(t, s))
}

func TestRetiredPlayersDoNotAct(t *testing.T) {
	s := gametest.Start(t, speedTiles, 3).Apply(game.Chance, "deal "+adasTiles)
	assert.Equal(t, []game.Seat{0, 2}, s.(game.Retirable).Retire(1).ToAct())
	assert.Equal(t, []game.Seat{0, 1, 2}, s.ToAct())
}

func TestReplayNeedsNoWords(t *testing.T) {
	s := gametest.Start(t, New(nil), 1).Apply(game.Chance, "deal "+gracesTiles)
	for count := FirstCount; count <= LastCount; count++ {
		s = s.Apply(0, game.Move("go "+gracesTiles[:count]))
	}
	assert.Equal(t, game.Win(0, game.Finish), gametest.Outcome(t, s))
}

func TestDealOption(t *testing.T) {
	for typed, want := range map[string]string{" Same ": "same", "OWN": "own", "rédcaps oti ngleh": adasTiles} {
		assert.Equal(t, want, gametest.Options(t, speedTiles, "deal="+typed).Text("deal"))
	}
	for _, typed := range []string{"", "fixed", adasTiles + "A", strings.Repeat("1", 15)} {
		assert.True(t, refusal.Is(gametest.Refusal(t, speedTiles, 2, "deal="+typed), refusal.BadOption), typed)
	}
}

func TestLines(t *testing.T) {
	s := play(t, dealt(t), 0, "lay RED/..P/C")
	assert.Equal(t, []string{
		"7 of 15 tiles are drawn. Placed: ada 5, grace 0.",
		"Your tiles: R E D C A P S.",
		"a1 across: RED.",
		"c1 down: DP, not a word.",
		"a3: C alone.",
		"Not placed: A S.",
	}, s.View(0).Lines(game.Names{"ada", "grace"}))
	assert.Contains(t, play(t, s, 0, "lay REDCAPS").View(0).Lines(nil), "Your crossword is complete. Type go.")
}

func BenchmarkMove(b *testing.B) {
	for name, seats := range map[string]int{"1 seat": 1, "32 seats": 32} {
		b.Run(name, func(b *testing.B) {
			s := gametest.Start(b, speedTiles, seats).Apply(game.Chance, "deal "+adasTiles)
			for b.Loop() {
				move, _ := s.Check(0, "place c4 R")
				s.Apply(0, move)
			}
		})
	}
}
