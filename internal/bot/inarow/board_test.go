package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/grid"
)

func boardOf(p grid.Position) *board {
	return newBoard(Position{Board: p.Board, Summary: p.Summary()})
}

func TestEveryLineIsOneWindow(t *testing.T) {
	for want, p := range map[int]grid.Position{
		8:   grid.NewPosition(3, 3, 1, 3, 2),
		49:  grid.NewPosition(3, 3, 3, 3, 2),
		69:  grid.NewPosition(7, 6, 1, 4, 2),
		76:  grid.NewPosition(4, 4, 4, 4, 2),
		202: grid.NewPosition(100, 100, 1, 100, 2),
		572: grid.NewPosition(15, 15, 1, 5, 2),
	} {
		b, windows := boardOf(p), map[windowRef]bool{}
		for cell := range b.cells() {
			for r := range b.windowsThrough(cell) {
				windows[r] = true
			}
		}
		assert.Len(t, windows, want)
	}
}

func TestThreatsAgreeWithTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, start := range []grid.Position{
		grid.NewPosition(6, 5, 1, 4, 2), grid.NewPosition(4, 4, 4, 4, 3), grid.NewPosition(12, 12, 1, 4, 2),
	} {
		for range 5 {
			for p := start; p.ToAct() != nil; {
				b := boardOf(p)
				var empty []grid.Point
				winning := 0
				for point, mark := range p.Board.All {
					if mark == grid.Empty {
						empty = append(empty, point)
						if p.Place(0, point).Summary().Winning != nil {
							winning++
						}
					}
				}
				_, threats := b.threats(me)
				require.Equal(t, min(winning, 2), threats)
				if _, replies := b.threats(1); threats+replies == 0 {
					_, counted := b.forks(me)
					_, tried := b.forksByTrial(me)
					require.Equal(t, tried, counted)
				}
				p = p.Place(p.ToAct()[0], empty[rng.IntN(len(empty))])
			}
		}
	}
}

func TestASearchLeavesTheBoardAsItWas(t *testing.T) {
	p := grid.NewPosition(15, 15, 1, 5, 2)
	for i, at := range []grid.Point{grid.At(7, 7, 0), grid.At(8, 8, 0), grid.At(7, 8, 0), grid.At(7, 6, 0)} {
		p = p.Place(game.Seat(i%2), at)
	}
	before, b := boardOf(p), boardOf(p)

	b.deepMove(untimedBudget().Half(3_000_000), rand.New(rand.NewPCG(1, 2)))

	assert.Equal(t, before.hash, b.hash)
	assert.Equal(t, before.nearby, b.nearby)
	for player, was := range before.sides {
		assert.Equal(t, was.total, b.sides[player].total)
		assert.Equal(t, was.cellValue, b.sides[player].cellValue)
		assert.True(t, slices.Equal(was.nearWins, b.sides[player].nearWins))
	}
}
