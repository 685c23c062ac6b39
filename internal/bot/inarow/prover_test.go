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

// survives reports whether the player to act can avoid losing to so many of the other's moves. It tries every cell.
func survives(b *board, player, moves int) bool {
	if _, count := b.threats(player); count > 0 || b.free == 0 || moves == 0 {
		return true
	}
	return anyCell(b, player, func() bool { return !winsWithin(b, 1-player, moves) })
}

func winsWithin(b *board, player, moves int) bool {
	if _, count := b.threats(player); count > 0 || moves == 1 {
		return count > 0
	}
	return anyCell(b, player, func() bool { return !survives(b, 1-player, moves-1) })
}

func anyCell(b *board, player int, succeeds func() bool) bool {
	return slices.ContainsFunc(b.nearby.cells, func(cell int) bool {
		if !b.playable(cell) {
			return false
		}
		b.makeMove(cell, player)
		defer b.unmakeMove(cell)
		return succeeds()
	})
}

func TestWhatThreatsProveHoldsAgainstEveryMove(t *testing.T) {
	const size, line, marks, longestChecked = 6, 4, 8, 3
	rng := rand.New(rand.NewPCG(1, 2))
	checked := map[game.Proof]int{}
	for range 100 {
		p := grid.NewPosition(size, size, 1, line, 2)
		for i, cell := range rng.Perm(size * size)[:marks] {
			p = p.Place(game.Seat(i%2), grid.At(cell%size, cell/size, 0))
			require.NotEmpty(t, p.ToAct())
		}
		b := newBoard(Position{Board: p.Board, Summary: p.Summary()})
		v := b.judge(t.Context())
		switch {
		case v.proof.Moves == 0 || v.proof.Moves > longestChecked:
			continue
		case v.proof.Result == game.Won:
			require.True(t, winsWithin(b, me, v.proof.Moves), p.Board)
		default:
			require.False(t, survives(b, me, v.proof.Moves), p.Board)
		}
		checked[v.proof]++
	}
	assert.Positive(t, checked[game.Proof{Result: game.Won, Moves: longestChecked}])
	assert.Positive(t, checked[game.Proof{Result: game.Lost, Moves: 2}])
}
