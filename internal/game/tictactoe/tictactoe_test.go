package tictactoe_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

func TestContract(t *testing.T) {
	gametest.Run(t, tictactoe.Game,
		gametest.Case{Seats: 2, Games: 30},
		gametest.Case{Seats: 8, Games: 3},
		gametest.Case{Seats: 3, Games: 5, Settings: []string{"size=6", "line=4", "symbols=é,猫,🙂"}},
		gametest.Case{Seats: 8, Games: 2, Settings: []string{"size=10", "line=3"}},
		gametest.Case{Seats: 2, Games: 1, Settings: []string{"size=28", "line=3"}},
		gametest.Case{Seats: 2, Games: 5, Settings: []string{"dims=3"}},
	)
	gametest.Run(t, tictactoe.Gomoku,
		gametest.Case{Seats: 2, Games: 2},
		gametest.Case{Seats: 4, Games: 1, Settings: []string{"size=9"}},
	)
	gametest.Run(t, tictactoe.Cube,
		gametest.Case{Seats: 2, Games: 3},
		gametest.Case{Seats: 3, Games: 1, Settings: []string{"size=5"}},
	)
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		game     game.Game
		settings string
		moves    string
		want     game.Outcome
	}{
		"across":           {tictactoe.Game, "", "a1 a2 b1 b2 c1", game.Win(0, game.Line)},
		"on the last cell": {tictactoe.Game, "", "a1 b1 c1 a2 b2 c2 b3 a3 c3", game.Win(0, game.Line)},
		"full":             {tictactoe.Game, "", "a1 b1 c1 b2 a2 c2 b3 a3 c3", game.Draw(game.Full)},
		"six in a row":     {tictactoe.Gomoku, "", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", game.Win(0, game.Line)},
		"through a cube":   {tictactoe.Cube, "", "a1/1 d1/1 a2/1 c2/2 a3/1 b3/3 b1/1 a4/4", game.Win(1, game.Line)},
		"in a far corner":  {tictactoe.Game, "size=100 line=3", "cv100 a1 cu99 a2 98,98", game.Win(0, game.Line)},
	} {
		s := gametest.Play(t, c.game, c.moves, strings.Fields(c.settings)...)
		assert.Equal(t, c.want, gametest.Outcome(t, s), name)
	}
}

func TestARetiredSeatIsSkippedAndItsMarksStay(t *testing.T) {
	s := gametest.Continue(t, gametest.Start(t, tictactoe.Game, 3), "a1 b2 c3").(game.Retirable).Retire(1)
	s = gametest.Continue(t, s, "a2")

	assert.Equal(t, []game.Seat{2}, s.ToAct())
	assert.Equal(t, []string{"0..", "01.", "..2"}, s.View(0).(tictactoe.View).Rows)
	assert.Equal(t, game.Caption{By: 0, Short: "a2", Words: "plays a2"}, s.Caption())
}

func TestEverySpellingIsOneMove(t *testing.T) {
	flat, cube := gametest.Start(t, tictactoe.Game, 2), gametest.Start(t, tictactoe.Cube, 2)
	for _, typed := range []string{"b3", " B3\r\n", "2,3", "2, 3"} {
		move, err := flat.Check(0, typed)
		require.NoError(t, err, typed)
		assert.EqualValues(t, "b3", move)
	}
	for _, typed := range []string{"b3/4", " B3 / 4\r\n", "2,3,4", "2, 3, 4", "2 3 4", "b3 4"} {
		move, err := cube.Check(0, typed)
		require.NoError(t, err, typed)
		assert.EqualValues(t, "b3/4", move)
	}
}

func TestRefusedMoves(t *testing.T) {
	flat, cube := gametest.Play(t, tictactoe.Game, "b2"), gametest.Play(t, tictactoe.Cube, "b2/3")
	for _, c := range []struct {
		state   game.State
		typed   string
		code    refusal.Code
		message string
	}{
		{flat, "2,2", refusal.IllegalMove, "b2 is taken by X. Choose an empty cell."},
		{flat, "d1", refusal.IllegalMove, "That column is off the board. Choose a to c, or 1 to 3."},
		{flat, "0,1", refusal.IllegalMove, "That column is off the board. Choose a to c, or 1 to 3."},
		{flat, "a4", refusal.IllegalMove, "There is no row 4. Choose 1 to 3."},
		{flat, "a0", refusal.IllegalMove, "There is no row 0. Choose 1 to 3."},
		{flat, "middle", refusal.BadMove, `"middle" is not a cell. Type a column and a row, like b2 or 2,2.`},
		{flat, "a1/1", refusal.BadMove, `"a1/1" is not a cell. Type a column and a row, like b2 or 2,2.`},
		{cube, "b2/3", refusal.IllegalMove, "b2/3 is taken by X. Choose an empty cell."},
		{cube, "a1/5", refusal.IllegalMove, "There is no layer 5. Choose 1 to 4."},
		{cube, "2,2", refusal.BadMove, `"2,2" is not a cell. Type a column, a row and a layer, like b2/3.`},
	} {
		_, err := c.state.Check(1, c.typed)
		assert.Equal(t, &refusal.Error{Code: c.code, Message: c.message}, err)
	}
}

func TestTheLineFollowsTheSize(t *testing.T) {
	for size, want := range map[int]int{3: 3, 4: 4, 5: 5, 100: 5} {
		assert.Equal(t, want, gametest.Options(t, tictactoe.Gomoku, fmt.Sprint("size=", size)).Number("line"))
	}
}

func TestRefusedOptions(t *testing.T) {
	for settings, want := range map[string]string{
		"size=101":      `size must be a whole number from 3 to 100, not "101".`,
		"line=4":        "A line of 4 does not fit a board of size 3. Set line to 3 or less.",
		"size=6 dims=3": "A cube's size must be from 3 to 5, not 6.",
		"symbols=X,O":   "3 seats need 3 symbols, not 2. Give one for each seat.",
	} {
		err := gametest.Refusal(t, tictactoe.Game, 3, strings.Fields(settings)...)
		assert.Equal(t, &refusal.Error{Code: refusal.BadOption, Message: want}, err)
	}
}

func FuzzCheck(f *testing.F) {
	for _, seed := range []string{"a1", "b2", "3, 3", "A1/1", "1,2,3", "-1,0,9", "\x1b[2J"} {
		f.Add(seed)
	}
	states := []game.State{gametest.Play(f, tictactoe.Game, "b2"), gametest.Play(f, tictactoe.Cube, "b2/2")}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, s := range states {
			gametest.RequireLegalOrRefused(t, s, typed)
		}
	})
}

// BenchmarkMove reports what a move costs on 100×100 as a multiple of one on 10×10, and fails above 10.
func BenchmarkMove(b *testing.B) {
	cost := map[int]float64{}
	for _, size := range []int{10, 100} {
		s := gametest.Play(b, tictactoe.Game, "e5 a1 f6 a2 g7 a3", fmt.Sprint("size=", size))
		b.Run(fmt.Sprint("size=", size), func(b *testing.B) {
			for b.Loop() {
				move, _ := s.Check(0, "d4")
				next := s.Apply(0, move)
				next.Outcome()
				next.View(0)
			}
			cost[size] = float64(b.Elapsed()) / float64(b.N)
			if base, ok := cost[10]; ok {
				b.ReportMetric(cost[size]/base, "x10x10")
				assert.LessOrEqual(b, cost[size]/base, 10.0)
			}
		})
	}
}
