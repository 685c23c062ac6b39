package tictactoe_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bot "arcade/internal/bot/tictactoe"
	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tictactoe"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/inarowtest"
)

func player(level game.Level, checks int) inarowtest.Player {
	return inarowtest.Player{Bot: bot.Bot{}, Level: level, Checks: checks}
}

// position starts a game and gives each seat its cells. Seat 0 is to act.
func position(t testing.TB, g game.Game, settings string, cells ...string) game.State {
	s := gametest.Start(t, g, len(cells), strings.Fields(settings)...)
	turns := 0
	for seat, list := range cells {
		for cell := range strings.FieldsSeq(list) {
			s = s.Apply(game.Seat(seat), game.Move(cell))
			turns++
		}
	}
	require.Zero(t, turns%len(cells), "it is not seat 0's turn")
	return s
}

func TestHardIsPerfectOn3x3EvenWithNoTime(t *testing.T) {
	values := map[string]int{} // A position is worth 1, 0 or -1 to the seat to act: won, drawn or lost.
	var value func(game.State) int
	value = func(s game.State) int {
		if outcome, over := s.Outcome(); over {
			return -len(outcome.Winners)
		}
		rows := strings.Join(s.View(0).(tictactoe.View).Rows, "/")
		if known, seen := values[rows]; seen {
			return known
		}
		seat, best := s.ToAct()[0], -1
		chosen := s.Apply(seat, player(game.Hard, 0).Move(t, s, len(values)))
		for _, move := range s.Legal(seat) {
			next := s.Apply(seat, move)
			if outcome, _ := next.Outcome(); outcome.Reason == game.Line {
				require.Equal(t, outcome, gametest.Outcome(t, chosen), "a win was put off in %s", rows)
			}
			best = max(best, -value(next))
		}
		require.Equal(t, best, -value(chosen), rows)
		values[rows] = best
		return best
	}

	assert.Zero(t, value(gametest.Start(t, tictactoe.Game, 2)))
	assert.Len(t, values, 4_520)
}

func TestTactics(t *testing.T) {
	gomoku, cube := tictactoe.Gomoku, tictactoe.Cube
	for name, c := range map[string]struct {
		state game.State
		want  string
	}{
		"wins rather than blocks":   {position(t, gomoku, "", "d4 e4 g4 h4", "d9 e9 f9 g9"), "f4"},
		"blocks":                    {position(t, gomoku, "", "c9 e4 f4 g4", "d9 e9 f9 g9"), "h9"},
		"makes an open four":        {position(t, gomoku, "", "e4 f4 g4", "e9 f9 g9"), "d4 h4"},
		"stops an open four":        {position(t, gomoku, "", "a1 h3 i3", "e9 f9 g9"), "d9 h9"},
		"stops a split open four":   {position(t, gomoku, "", "a1 h3 i3", "e9 f9 h9"), "d9 g9 i9"},
		"makes two fours":           {position(t, gomoku, "", "e8 f8 g8 h5 h6 h7", "d8 h4 a1 o1 a15 o15"), "h8"},
		"stops two fours":           {position(t, gomoku, "", "d8 h4 a1 o1 a15 o15", "e8 f8 g8 h5 h6 h7"), "h8 i8 h9"},
		"blocks in a far corner":    {position(t, gomoku, "size=100", "ax50 ay50 ax51 ay51", "cv100 cu99 ct98 cs97"), "cr96"},
		"blocks through a cube":     {position(t, cube, "", "b1/1 c1/1 a2/3", "a1/1 b2/2 d4/4"), "c3/3"},
		"forks in a cube":           {position(t, cube, "", "b1/1 c1/1 a2/1 a3/1", "b1/3 a2/4 d3/2 c4/4"), "a1/1"},
		"stops a fork in a cube":    {position(t, cube, "", "b1/3 a2/4 d3/2 c4/4", "b1/1 c1/1 a2/1 a3/1"), "a1/1 d1/1 a4/1"},
		"blocks the next of two":    {position(t, gomoku, "", "h1 i1 o9 o10", "a3 b3 c3 d3", "a9 b9 c9 d9"), "e3"},
		"blocks the last of three":  {position(t, gomoku, "", "h1 i1 o9 o10", "a3 b3 k7 l7", "a9 b9 c9 d9"), "e9"},
		"stops a third's open four": {position(t, gomoku, "", "a1 h3 i3", "o1 k5 k6", "e9 f9 g9"), "d9 h9"},
		"open four among three":     {position(t, gomoku, "", "e9 f9 g9", "o1 k5 k6", "a1 h3 i3"), "d9 h9"},
	} {
		for _, p := range []inarowtest.Player{player(game.Hard, 0), player(game.Hard, 50)} {
			for seed := range 3 {
				assert.Contains(t, strings.Fields(c.want), string(p.Move(t, c.state, seed)), "%s %s", p.Level, name)
			}
		}
	}
}

func TestHardMakesAndStopsTwoOpenThrees(t *testing.T) {
	const crossing, corners = "f8 g8 h6 h7", "a1 o1 a15 o15"
	hard := player(game.Hard, 300)

	attack := position(t, tictactoe.Gomoku, "", crossing, corners)
	assert.Equal(t, game.Win(0, game.Line), inarowtest.PlayOut(t, attack, 1, hard))

	defence := position(t, tictactoe.Gomoku, "", corners, "c8 d8 f5 f6")
	assert.Contains(t, strings.Fields("f8 e8 f7 g8 f9 b8 f4"), string(hard.Move(t, defence, 1)))
}

func TestARetiredSeatIsNoThreat(t *testing.T) {
	s := position(t, tictactoe.Gomoku, "", "e4 f4 g4 o15", "a1 o1 a15 h15", "a9 b9 c9 d9").(game.Retirable).Retire(2)

	assert.Contains(t, []game.Move{"d4", "h4"}, player(game.Hard, 10).Move(t, s, 1))
}

func TestEveryLevelTakesAWinAndFromMediumUpBlocksALoss(t *testing.T) {
	win := position(t, tictactoe.Gomoku, "", "d4 e4 g4 h4", "d9 e9 f9 g9")
	loss := position(t, tictactoe.Gomoku, "", "c9 e4 f4 g4", "d9 e9 f9 g9")
	for _, level := range game.Levels {
		for seed := range 20 {
			assert.EqualValues(t, "f4", player(level, 10).Move(t, win, seed), level)
			if level.Number() >= game.Medium.Number() {
				assert.EqualValues(t, "h9", player(level, 10).Move(t, loss, seed), level)
			}
		}
	}
}

func TestAWeakLevelOverlooksDiagonalsMostOfAll(t *testing.T) {
	blocks := func(s game.State, block game.Move) (count int) {
		for seed := range 300 {
			if player(game.Easy, 0).Move(t, s, seed) == block {
				count++
			}
		}
		return count
	}
	straight := blocks(position(t, tictactoe.Game, "", "b2 a3", "c1 c2"), "c3")
	diagonal := blocks(position(t, tictactoe.Game, "", "b1 a2", "a1 b2"), "c3")
	assert.Positive(t, diagonal)
	assert.Greater(t, straight, 2*diagonal)
	assert.Less(t, straight, 300)
}

func TestEveryLevelFinishesEveryKindOfGame(t *testing.T) {
	for settings, seats := range map[string]int{
		"": 8, "size=4": 2, "size=12 line=12": 2, "size=12 line=4": 8, "size=100": 2, "size=100 line=3": 3,
		"dims=3": 2, "dims=3 size=5 line=4": 4,
	} {
		for _, checks := range []int{0, 5} {
			s := gametest.Start(t, tictactoe.Game, seats, strings.Fields(settings)...)
			players := []inarowtest.Player{player(game.Hard, checks), player(game.Easy, checks), player(game.Medium, checks)}
			assert.NotEmpty(t, inarowtest.PlayOut(t, s, checks, players...).Reason)
		}
	}
}

func TestThereIsNoMoveAfterTheEnd(t *testing.T) {
	view := gametest.Play(t, tictactoe.Game, "a1 a2 b1 b2 c1").View(1)

	_, err := bot.Bot{}.Think(t.Context(), game.Turn{View: view, Seat: 1, Level: game.Hard}, rand.New(rand.NewPCG(1, 2)))

	assert.Error(t, err)
}

// BenchmarkNoTime is the work that a deadline can't cut short, on a 100×100 board with marks all over it.
func BenchmarkNoTime(b *testing.B) {
	for _, line := range []string{"line=3", "line=5", "line=50"} {
		s := gametest.Start(b, tictactoe.Game, 8, "size=100", line)
		for i := range 33 * 33 {
			s = s.Apply(game.Seat(i%8), game.Move(grid.Cell{Col: i % 33 * 3, Row: i / 33 * 3}.String()))
		}
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				player(game.Hard, 0).Move(b, s, 1)
			}
		})
	}
}
