package connect4_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	rules "arcade/internal/game/connect4"
	"arcade/internal/testkit/gametest"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/boards/connect4"
	"arcade/tui/internal/theme"
)

func TestSuite(t *testing.T) {
	for seats, settings := range map[int]string{2: "", 3: "cols=4 rows=4 line=3", 4: "cols=12 rows=10"} {
		start := gametest.Start(t, rules.Game, seats, strings.Fields(settings)...)
		boardtest.Run(t, boardtest.Case{New: connect4.New, Start: start, Seats: seats})
	}
}

// plain is the scene after some moves, in ASCII and with one line a row.
func plain(t *testing.T, moves string, settings ...string) board.Scene {
	scene := boardtest.Scene(gametest.Play(t, rules.Game, moves, settings...), 0)
	scene.Theme, scene.Height, scene.Moves = theme.Of(theme.ASCII, theme.NoColour), 8, len(strings.Fields(moves))
	return scene
}

func showing(scene board.Scene) board.Board {
	b := connect4.New()
	b.Show(scene)
	return b
}

func TestKeysDropDiscs(t *testing.T) {
	b := showing(plain(t, "", "cols=12"))
	reply := boardtest.Press(b, "enter h left space 1 left enter 0 l l l enter")
	assert.Equal(t, []string{"7", "5", "1", "1", "10", "12"}, reply.Moves)
	assert.False(t, boardtest.Press(b, "t").Handled)
}

func TestAClickAnywhereInAColumnDrops(t *testing.T) {
	b := showing(plain(t, ""))
	for y := range 8 {
		assert.Equal(t, []string{"2"}, b.Click(6, y).Moves)
	}
	assert.Empty(t, b.Click(40, 3).Moves)
}

func TestAWatcherHasNoKeys(t *testing.T) {
	scene := plain(t, "4")
	scene.Seat, scene.CanAct = game.Watcher, false
	b := showing(scene)
	assert.Equal(t, board.Reply{}, boardtest.Press(b, "4 enter left"))
	assert.Equal(t, board.Reply{}, b.Click(6, 3))
}

func TestTheLastDiscAndTheWinningLineShow(t *testing.T) {
	assert.Equal(t, `              X
| . | . | . | . | . | . | . |
| . | . | . | . | . | . | . |
| . | . | . | . | . | . | . |
| . | . | . | . | . | . | . |
| . | . | . > O < . | . | . |
| . | . | . | X | . | . | . |
  1   2   3   4   5   6   7`, boardtest.Text(showing(plain(t, "4 4"))))
	assert.Contains(t, boardtest.Text(showing(plain(t, "1 1 2 2 3 3 4"))), "* X * X * X * X * . |")
}

func TestOnlyOneNewMoveFalls(t *testing.T) {
	moving := func(moves string, after time.Duration) board.Scene {
		scene := plain(t, moves)
		scene.Motion, scene.Now = true, scene.Now.Add(after)
		return scene
	}
	b := showing(moving("4", 0))
	assert.False(t, b.Animating(), "the first scene")

	var rows []int
	for after := time.Duration(0); after < 400*time.Millisecond; after += board.Frame {
		b.Show(moving("4 1", after))
		above, _, _ := strings.Cut(boardtest.Text(b), "O")
		rows = append(rows, strings.Count(above, "\n"))
	}
	assert.Equal(t, []int{1, 1, 1, 2, 3, 4, 4, 5, 6, 6}, rows)
	assert.False(t, b.Animating())

	b.Show(moving("4 1 2", time.Second))
	b.Show(moving("4 1", time.Second))
	assert.False(t, b.Animating(), "a take-back")
	b.Show(moving("4 1 2 3", time.Second))
	assert.False(t, b.Animating(), "a jump")
}

func TestAMoveChangesOnlyItsDiscAndTheOneBefore(t *testing.T) {
	b := showing(boardtest.Scene(gametest.Play(t, rules.Game, "4 4 4"), 0))
	before, changed := b.Draw().Lines(), 0
	b.Show(boardtest.Scene(gametest.Play(t, rules.Game, "4 4 4 1"), 0))
	for y, line := range b.Draw().Lines() {
		if line != before[y] {
			changed++
		}
	}
	assert.Equal(t, 3+1, changed)
}

func BenchmarkDraw(b *testing.B) {
	scene := boardtest.Scene(gametest.Play(b, rules.Game, "4 4 3 5 5 3 2 1 6 6 7 7"), 0)
	for _, size := range [][2]int{{45, 20}, {115, 46}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			scene.Width, scene.Height = size[0], size[1]
			boardtest.Benchmark(b, connect4.New(), scene)
		})
	}
}
