package botmatch_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/tictactoe"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/inarowtest"
	"arcade/internal/testkit/outside"
)

// beginnerMove takes every win, blocks every loss, and otherwise plays near the middle, give or take a spread of cells.
func beginnerMove(s game.State, spread float64, rng *rand.Rand) game.Move {
	seat := s.ToAct()[0]
	legal := s.Legal(seat)
	for _, mover := range []game.Seat{seat, 1 - seat} {
		for _, move := range legal {
			if outcome, _ := s.Apply(mover, move).Outcome(); len(outcome.Winners) > 0 {
				return move
			}
		}
	}
	var best game.Move
	nearest := math.Inf(1)
	for _, move := range legal {
		if distance := fromMiddle(s.Apply(seat, move)) + spread*rng.Float64(); distance < nearest {
			best, nearest = move, distance
		}
	}
	return best
}

// fromMiddle is how many cells the last move was from the middle of the board, or under gravity from the middle column.
func fromMiddle(s game.State) float64 {
	off := func(at, size int) float64 { return math.Abs(float64(at) - float64(size-1)/2) }
	if view, ok := s.View(game.Watcher).(connect4.View); ok {
		return off(view.Last.Col, len(view.Rows[0]))
	}
	view := s.View(game.Watcher).(tictactoe.View)
	board := view.Board()
	cols, rows, layers := board.Size()
	return math.Hypot(math.Hypot(off(view.Last.Col, cols), off(view.Last.Row, rows)), off(view.Last.Layer, layers))
}

func TestABeginnerBeatsTheFirstLevel(t *testing.T) {
	t.Parallel()
	outside.SkipIfShort(t)
	const games = 100
	bots := catalog.New(catalog.Resources{}).Bots()
	for _, g := range []game.Game{connect4.Game, tictactoe.Gomoku, tictactoe.Cube} {
		for _, spread := range []float64{1, 3} {
			t.Run(fmt.Sprint(g.Info().ID, " within ", spread), func(t *testing.T) {
				easy := inarowtest.Player{Bot: bots[g.Info().ID], Level: game.Easy}
				won := 0
				for number := range games {
					s, beginner, rng := gametest.Play(t, g, ""), game.Seat(number%2), seeded(number)
					for len(s.ToAct()) > 0 {
						if seat := s.ToAct()[0]; seat == beginner {
							s = s.Apply(seat, beginnerMove(s, spread, rng))
						} else {
							s = s.Apply(seat, easy.Move(t, s, rng.Int()))
						}
					}
					if assert.ObjectsAreEqual(game.Win(beginner, game.Line), gametest.Outcome(t, s)) {
						won++
					}
				}
				t.Logf("the beginner won %d of %d", won, games)
				assert.GreaterOrEqual(t, won, games*70/100)
			})
		}
	}
}
