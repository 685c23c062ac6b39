package tictactoe_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/testkit/gametest"
)

func TestViewAsJSON(t *testing.T) {
	flat, err := json.Marshal(gametest.Play(t, tictactoe.Game, "b2 c1").View(game.Watcher))
	require.NoError(t, err)
	assert.JSONEq(t, `{"rows":["..1",".0.","..."],
		"symbols":["X","O"],"line":3,"seats":2,"last":{"col":2,"row":0,"layer":0}}`, string(flat))

	cube, err := json.Marshal(gametest.Play(t, tictactoe.Cube, "b1/3", "size=3").View(game.Watcher))
	require.NoError(t, err)
	assert.JSONEq(t, `{"layers":[["...","...","..."],["...","...","..."],[".0.","...","..."]],
		"symbols":["X","O"],"line":3,"seats":2,"last":{"col":1,"row":0,"layer":2}}`, string(cube))
}

func TestLinesKeepWideSymbolsInTheirColumns(t *testing.T) {
	assert.Equal(t, []string{
		"   a  b  c",
		"1 猫  O  .",
		"2  . 猫  O",
		"3  .  . 猫",
		"猫 is ada, O is grace. 3 in a row wins.",
		"Winning line: a1 to c3.",
	}, gametest.Play(t, tictactoe.Game, "a1 b1 b2 c2 c3", "symbols=猫,O").View(0).Lines(game.Names{"ada", "grace", "ken"}))
}

func TestLinesOfACube(t *testing.T) {
	lines := gametest.Play(t, tictactoe.Cube, "b1/3", "size=3").View(0).Lines(game.Names{"ada", "grace", "ken"})

	assert.Equal(t, []string{"Layer 3", "  a b c", "1 . X ."}, lines[10:13])
	assert.Equal(t, "Last move: b1/3.", lines[len(lines)-1])
}

func TestLinesListTheMarksOfAHugeBoard(t *testing.T) {
	s := gametest.Start(t, tictactoe.Game, 3, "size=100").(game.Retirable).Retire(2)

	assert.Equal(t, []string{
		"The board has columns a to cv and rows 1 to 100.",
		"ada has a1, ax50.",
		"grace has cv100.",
		"ken has no cells yet.",
		"X is ada, O is grace, A is ken (out). 5 in a row wins.",
		"Last move: a1.",
	}, gametest.Continue(t, s, "50,50 100,100 a1").View(0).Lines(game.Names{"ada", "grace", "ken"}))
}
