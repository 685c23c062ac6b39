package tictactoe_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tictactoe"
	"arcade/internal/testkit/gametest"
)

func TestKnownCountsOf3x3(t *testing.T) {
	type tally struct{ first, second, drawn int }
	games := map[string]tally{} // This counts the games that follow from each position.
	var count func(game.State) tally
	count = func(s game.State) tally {
		position := strings.Join(s.View(0).(tictactoe.View).Rows, "")
		sum, seen := games[position]
		if seen {
			return sum
		}
		switch outcome, over := s.Outcome(); {
		case !over:
			seat := s.ToAct()[0]
			for _, move := range s.Legal(seat) {
				next := count(s.Apply(seat, move))
				sum = tally{sum.first + next.first, sum.second + next.second, sum.drawn + next.drawn}
			}
		case len(outcome.Winners) == 0:
			sum.drawn = 1
		case outcome.Winners[0] == 0:
			sum.first = 1
		default:
			sum.second = 1
		}
		games[position] = sum
		return sum
	}

	all := count(gametest.Start(t, tictactoe.Game, 2))

	assert.Equal(t, tally{first: 131_184, second: 77_904, drawn: 46_080}, all, "255,168 games in all")
	assert.Len(t, games, 5_478)
}

// The test marks every evenly spaced run of cells, whatever its stride, and lets the rules say which ones win.
func TestKnownCountsOfLinesInACube(t *testing.T) {
	for size, want := range map[int]int{3: 49, 4: 76, 5: 109} {
		start := gametest.Start(t, tictactoe.Cube, 2, fmt.Sprint("size=", size))
		view := start.View(0).(tictactoe.View)
		cells, lines := size*size*size, 0
		for first := range cells {
			for stride := 1; first+(size-1)*stride < cells; stride++ {
				s := start
				for i := range size {
					n := first + i*stride
					s = s.Apply(0, view.Move(grid.At(n%size, n/size%size, n/size/size)))
				}
				if _, won := s.Outcome(); won {
					lines++
				}
			}
		}
		assert.Equal(t, want, lines, "size %d", size)
	}
}
