package tictactoe_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	rules "arcade/internal/game/tictactoe"
	"arcade/internal/testkit/gametest"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/boards/tictactoe"
	"arcade/tui/internal/theme"
)

func TestSuite(t *testing.T) {
	for name, c := range map[string]boardtest.Case{
		"classic": {New: tictactoe.New, Seats: 2, Start: gametest.Start(t, rules.Game, 2)},
		"eight":   {New: tictactoe.New, Seats: 8, Start: gametest.Start(t, rules.Game, 8, "size=6", "line=3")},
		"huge": {
			New: tictactoe.New, Seats: 3, Start: gametest.Start(t, rules.Game, 3, "size=100", "symbols=猫,🎲,é"),
		},
		"cube": {
			New: tictactoe.New, Seats: 2, Start: gametest.Start(t, rules.Cube, 2, "size=5", "symbols=猫,X"),
		},
		"gomoku": {New: tictactoe.NewGomoku, Seats: 2, Start: gametest.Start(t, rules.Gomoku, 2)},
		"odd symbols": {
			New: tictactoe.NewGomoku, Seats: 3,
			Start: gametest.Start(t, rules.Gomoku, 3, "size=5", "line=3", "symbols=猫,O,@"),
		},
	} {
		t.Run(name, func(t *testing.T) { boardtest.Run(t, c) })
	}
}

// plain is the scene after some moves, in ASCII with no colour.
func plain(t *testing.T, g game.Game, moves string, settings ...string) board.Scene {
	scene := boardtest.Scene(gametest.Play(t, g, moves, settings...), 0)
	scene.Theme, scene.Moves = theme.Of(theme.ASCII, theme.NoColour), len(strings.Fields(moves))
	return scene
}

func showing(scene board.Scene, width, height int) board.Board {
	b := tictactoe.New()
	scene.Width, scene.Height = width, height
	b.Show(scene)
	return b
}

func TestKeysAndClicksNameCells(t *testing.T) {
	b := showing(plain(t, rules.Game, ""), 45, 20)
	assert.Equal(t, []string{"b2", "a1", "b3"}, boardtest.Press(b, "enter h h k space right j j j enter").Moves)
	assert.Equal(t, []string{"c1"}, b.Click(30, 0).Moves)
	assert.Empty(t, b.Click(13, 0).Moves, "on a line")
}

func TestTheCursorAndTheLastMoveShow(t *testing.T) {
	b := showing(plain(t, rules.Game, "a1 b2"), 12, 4)
	boardtest.Press(b, "right")
	assert.Equal(t, "1  X  .  .\n2  . (O)[.]\n3  .  .  .\n   a  b  c", boardtest.Text(b))
}

func TestAWatcherOfAWholeBoardHasNoKeys(t *testing.T) {
	scene := plain(t, rules.Game, "a1")
	scene.Seat, scene.CanAct = game.Watcher, false
	assert.Equal(t, board.Reply{}, boardtest.Press(showing(scene, 45, 20), "enter left"))
}

func TestALargeBoardFollowsOnlyAMoveOutOfView(t *testing.T) {
	b := showing(plain(t, rules.Game, "", "size=100"), 45, 20)
	assert.Equal(t, []string{"ay51", "bi61"}, boardtest.Press(b, "enter shift+right shift+down enter").Moves)
	b.Show(plain(t, rules.Game, "bh60", "size=100"))
	assert.Equal(t, []string{"bi61"}, boardtest.Press(b, "enter").Moves)
	b.Show(plain(t, rules.Game, "bh60 cv100", "size=100"))
	assert.Contains(t, boardtest.Text(b), "[O]")
	assert.Equal(t, []string{"cl100", "cv100"}, boardtest.Press(b, "shift+left enter . enter").Moves)
}

func TestEveryCubeShowsWhole(t *testing.T) {
	for _, size := range []string{"3", "4", "5"} {
		for _, space := range [][2]int{{40, 13}, {45, 20}, {115, 46}} {
			scene := plain(t, rules.Cube, "", "size="+size)
			scene.Seat, scene.CanAct = game.Watcher, false
			n := int(size[0] - '0')
			picture := boardtest.Text(showing(scene, space[0], space[1]))
			assert.Equal(t, n*n*n, strings.Count(picture, "."), "size %s in %v", size, space)
		}
	}
}

func TestTheCursorCrossesLayersAndKeepsItsCellOnAResize(t *testing.T) {
	scene := plain(t, rules.Cube, "", "size=5")
	b := showing(scene, 45, 20)
	reply := boardtest.Press(b, "l l l enter [ [ enter l l l l l l enter")
	assert.Equal(t, []string{"a3/2", "a3/5", "e3/5"}, reply.Moves)
	scene.Width, scene.Height = 40, 13
	b.Show(scene)
	assert.Equal(t, []string{"e3/5", "e3/1"}, boardtest.Press(b, "enter ] enter").Moves)
}

func TestGomokuShowsWholeBesideThePanels(t *testing.T) {
	b := tictactoe.NewGomoku()
	b.Show(boardtest.Scene(gametest.Play(t, rules.Gomoku, "a1 o15 h8"), 1))
	lines := strings.Split(boardtest.Text(b), "\n")
	assert.Equal(t, " 1  ●─┬─┬─┬─┬─┬─┬─┬─┬─┬─┬─┬─┬─┬─┐", lines[0])
	assert.Equal(t, " 8  ├─┼─┼─┼─┼─┼─┼[●]┼─┼─┼─┼─┼─┼─┤", lines[7])
	assert.Equal(t, "15  └─┴─┴─┴─┴─┴─┴─┴─┴─┴─┴─┴─┴─┴─●", lines[14])
}

func TestAChosenSymbolIsDrawnAsItselfIfTheThemeCan(t *testing.T) {
	scene := plain(t, rules.Game, "a1", "symbols=猫,x")
	assert.Contains(t, showing(scene, 45, 20).Mark(0), "O", "the first letter that nobody has")
	scene.Theme = theme.Of(theme.Dark, theme.TrueColour)
	assert.Contains(t, boardtest.Text(showing(scene, 45, 20)), "猫")
}

// BenchmarkDraw shows that a board of 100×100 costs about the same as one of 30×30, since both fill the window.
func BenchmarkDraw(b *testing.B) {
	run := func(name string, drawing board.Board, g game.Game, moves string, settings ...string) {
		scene := boardtest.Scene(gametest.Play(b, g, moves, settings...), 0)
		b.Run(name, func(b *testing.B) { boardtest.Benchmark(b, drawing, scene) })
	}
	run("3x3", tictactoe.New(), rules.Game, "a1 b2 c3 b1")
	run("30x30", tictactoe.New(), rules.Game, "a1 b2 c3 b1", "size=30")
	run("100x100", tictactoe.New(), rules.Game, "a1 b2 c3 b1", "size=100")
	run("gomoku", tictactoe.NewGomoku(), rules.Gomoku, "a1 b2 c3 b1")
	run("cube", tictactoe.New(), rules.Cube, "a1/1 b2/2 c3/3 b1/4")
}

func TestACubesLayersLieInEvenRows(t *testing.T) {
	b, scene := tictactoe.New(), boardtest.Scene(gametest.Start(t, rules.Game, 2, "size=4", "dims=3"), 0)
	for scene.Width = 40; scene.Width < 130; scene.Width++ {
		for scene.Height = 11; scene.Height < 24; scene.Height += 4 {
			b.Show(scene)
			require.NotRegexp(t, `(?m)Layer 1 +Layer 2 +Layer 3$`, boardtest.Text(b))
		}
	}
}
