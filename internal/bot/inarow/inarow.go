// Package inarow chooses moves in games that are won by a line of marks, on any board and for any number of seats.
//
// It uses three terms throughout. A window is a straight run of cells that is just long enough to win; it is blocked
// once it holds the marks of two players. A threat is a cell in which a player could win at once. A fork is a move that
// makes two threats.
//
// Choose first keeps the moves that are safest over the next round (tactics.go). It then searches those, by alpha-beta
// for two players (alphabeta.go) and by max^n for more (maxn.go). Evaluate judges a position for a review
// (evaluate.go), and looks for wins that threats can force (prover.go).
package inarow

import (
	"errors"
	"math/rand/v2"

	"arcade/internal/game"
	"arcade/internal/game/grid"
)

// These constants set the levels apart.
const (
	easyBlockChance = 0.8 // how often easy notices that it is about to lose
	noise           = 3.0 // easy and medium raise a priority by up to this many times itself

	mediumWidth        = 3 // how many moves medium searches
	mediumForcingDepth = 2
	mediumMaxNDepth    = 3
	openingMarks       = 4 // with fewer marks than this medium doesn't search, so that its games vary

	hardNoise        = 0.05 // just enough to vary the choice between equal moves
	hardForcingDepth = 10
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
	switch level {
	case game.Easy:
		return Choice{Point: b.point(b.easyMove(rng))}, nil
	case game.Medium:
		return Choice{Point: b.point(b.mediumMove(budget, rng))}, nil
	}
	cell, settled := b.hardMove(budget, rng)
	return Choice{b.point(cell), settled}, nil
}

// easyMove extends its own lines and usually blocks a threat, but never looks ahead.
func (b *board) easyMove(rng *rand.Rand) int {
	for opponent := 1; opponent < b.players; opponent++ {
		cell, count := b.threats(opponent)
		if count == 0 {
			continue
		}
		notices := rng.Float64() < easyBlockChance
		if notices {
			return cell
		}
	}
	return b.shortlist(noise, rng)[0]
}

// mediumMove sees every player's threats and forks, and then compares its first few safe moves by a shallow search.
func (b *board) mediumMove(budget *Budget, rng *rand.Rand) int {
	moves := b.safest(b.shortlist(noise, rng))
	if b.cells()-b.free < min(openingMarks, b.cells()/tinyBoard) {
		return moves[0]
	}
	candidates := moves[:min(len(moves), mediumWidth)]
	if b.players > 2 {
		return searchMaxN(b, budget, candidates, mediumMaxNDepth)
	}
	cell, _ := searchAlphaBeta(b, budget, candidates, searchLimit{depth: 1, forcingDepth: mediumForcingDepth})
	return cell
}

// hardMove searches all the safe moves as deeply as the budget allows.
func (b *board) hardMove(budget *Budget, rng *rand.Rand) (cell int, settled bool) {
	moves := b.safest(b.shortlist(hardNoise, rng))
	switch {
	case len(moves) == 1:
		return moves[0], true
	case b.players > 2:
		return searchMaxN(b, budget, moves, b.free), false
	case b.cells() <= tinyBoard:
		budget = untimedBudget()
	}
	return searchAlphaBeta(b, budget, moves, searchLimit{depth: b.free, forcingDepth: hardForcingDepth})
}
