package connect4_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
)

func TestContract(t *testing.T) {
	gametest.Run(t, connect4.Game,
		gametest.Case{Seats: 2, Games: 20},
		gametest.Case{Seats: 3, Games: 10, Settings: []string{"cols=4", "rows=4", "line=3"}},
		gametest.Case{Seats: 4, Games: 3, Settings: []string{"cols=12", "rows=10", "line=5"}},
		gametest.Case{Seats: 2, Games: 3, Settings: []string{"cols=4", "rows=10", "line=10"}},
	)
}

func TestKnownCountsOfPositions(t *testing.T) {
	outside.SkipIfShort(t)
	positions := map[string]game.State{"": gametest.Start(t, connect4.Game, 2)}
	counts := []int{len(positions)}
	for range 8 {
		next := map[string]game.State{}
		for _, s := range positions {
			for _, seat := range s.ToAct() {
				for _, move := range s.Legal(seat) {
					after := s.Apply(seat, move)
					next[strings.Join(after.View(seat).(connect4.View).Rows, "")] = after
				}
			}
		}
		positions, counts = next, append(counts, len(next))
	}
	assert.Equal(t, []int{1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275}, counts)
}

func TestWins(t *testing.T) {
	for name, moves := range map[string]string{
		"down":    "4 5 4 5 4 5 4",
		"across":  "1 1 2 2 4 4 3",
		"rising":  "1 2 2 3 3 4 3 4 4 7 4",
		"falling": "7 6 6 5 5 4 5 4 4 1 4",
	} {
		assert.Equal(t, game.Win(0, game.Line), gametest.Outcome(t, gametest.Play(t, connect4.Game, moves)), name)
	}
}

func TestAFullBoardIsADraw(t *testing.T) {
	s := gametest.Play(t, connect4.Game, "1 2 1 2 2 1 2 1 3 4 3 4 4 3 3 4", "cols=4", "rows=4")

	assert.Equal(t, game.Draw(game.Full), gametest.Outcome(t, s))
}

func TestRefusedMoves(t *testing.T) {
	s := gametest.Play(t, connect4.Game, "4 4 4 4 4 4")
	for typed, want := range map[string]*refusal.Error{
		"4":    {Code: refusal.IllegalMove, Message: "Column 4 is full. Choose another."},
		"9":    {Code: refusal.IllegalMove, Message: "There is no column 9. Choose 1 to 7."},
		"0":    {Code: refusal.IllegalMove, Message: "There is no column 0. Choose 1 to 7."},
		"left": {Code: refusal.BadMove, Message: `"left" is not a column. Type a number from 1 to 7.`},

		"99999999999999999999": {
			Code:    refusal.IllegalMove,
			Message: `There is no column "99999999999999999999". Choose 1 to 7.`,
		},
	} {
		_, err := s.Check(0, typed)
		assert.Equal(t, want, err)
	}
}

func TestALineMustFit(t *testing.T) {
	assert.EqualError(t, gametest.Refusal(t, connect4.Game, 2, "line=8"),
		"A line of 8 does not fit 7 columns and 6 rows. Set line to 7 or less.")
}

func TestView(t *testing.T) {
	s := gametest.Play(t, connect4.Game, "2 2 5", "cols=5", "rows=4")

	data, err := json.Marshal(s.View(game.Watcher))
	require.NoError(t, err)
	assert.JSONEq(t, `{"rows":[".....",".....",".1...",".0..0"],
		"line":4,"seats":2,"last":{"col":4,"row":3,"layer":0}}`, string(data))
	assert.Equal(t, []string{
		"1 2 3 4 5",
		". . . . .",
		". . . . .",
		". O . . .",
		". X . . X",
		"X is ada, O is grace. 4 in a row wins.",
		"Last move: column 5, height 1.",
	}, s.View(0).Lines(game.Names{"ada", "grace", "ken"}))
	assert.Equal(t, game.Caption{By: 0, Short: "5", Words: "drops a disc in column 5"}, s.Caption())
}

func FuzzCheck(f *testing.F) {
	for _, seed := range []string{"4", " 07\r\n", "+1", "-1", "four", "\x1b[2J"} {
		f.Add(seed)
	}
	s := gametest.Play(f, connect4.Game, "4 4 4 4 4 4")
	f.Fuzz(func(t *testing.T, typed string) { gametest.RequireLegalOrRefused(t, s, typed) })
}
