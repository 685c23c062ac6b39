// Package inarow chooses moves in games that are won by a line of marks, on any board and for any number of seats.
//
// It uses three terms throughout. A window is a straight run of cells that is just long enough to win; it is blocked
// once it holds the marks of two players. A threat is a cell in which a player could win at once. A fork is a move that
// makes two threats.
//
// A level decides how much care a move gets (skill.go). With full care, Choose first keeps the moves that are safest
// over the next round (tactics.go). It then searches those, by alpha-beta for two players (alphabeta.go) and by max^n
// for more (maxn.go). Evaluate judges a position for a review (evaluate.go), and looks for wins that threats can force
// (prover.go).
package inarow

import (
	"errors"
	"math/rand/v2"

	"arcade/internal/game"
	"arcade/internal/game/grid"
)

var errGameOver = errors.New("the game is over")

// Position is what a player sees, with the seat that is to act.
type Position struct {
	Board grid.Board
	grid.Summary
	Seat    game.Seat
	Gravity bool // a mark must rest on the bottom or on another mark
}

// Choice is a bot's move.
type Choice struct {
	grid.Point
	Settled bool // a longer search would not find a better move
}

// Choose picks a move at a level. Even with an empty budget it makes the level's wins, blocks and forks.
func Choose(budget *Budget, p Position, level game.Level, rng *rand.Rand) (Choice, error) {
	b := newBoard(p)
	if b.free == 0 || p.Winning != nil {
		return Choice{}, errGameOver
	}
	if cell, count := b.threats(me); count > 0 {
		return Choice{b.point(cell), true}, nil
	}
	cell, settled := game.ForLevel(skillsFor(b), level).choose(b, budget, rng)
	return Choice{b.point(cell), settled}, nil
}
