package inarow

import "slices"

// risk measures the dangers of a move, indexed by the constants below. Risks are compared in that order, and lower is
// better.
type risk [4]int

const (
	riskOfWin     = iota // an opponent can win at once; higher the sooner their turn comes
	riskOfTwoWins        // an opponent has two threats, so one more block won't stop them
	riskOfNoFork         // the move fails to make a fork for the bot
	riskOfFork           // an opponent can make a fork
)

// safest returns the moves that have the lowest risk over the next round, in their original order. It also considers
// the urgent cells, even if they are not among the moves.
func (b *board) safest(moves []int) []int {
	for _, cell := range b.urgentCells() {
		if !slices.Contains(moves, cell) {
			moves = append(moves, cell)
		}
	}
	var kept []int
	var least risk
	for _, cell := range moves {
		r := b.riskOf(cell)
		switch order := slices.Compare(r[:], least[:]); {
		case kept == nil || order < 0:
			kept, least = []int{cell}, r
		case order == 0:
			kept = append(kept, cell)
		}
	}
	return kept
}

// urgentCells lists one cell for each player who can win or fork with their next move.
func (b *board) urgentCells() []int {
	var cells []int
	for player := range b.players {
		cell, count := b.threats(player)
		if count == 0 {
			cell, count = b.forks(player)
		}
		if count > 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (b *board) riskOf(cell int) risk {
	b.makeMove(cell, me)
	defer b.unmakeMove(cell)
	var r risk
	for opponent := 1; opponent < b.players; opponent++ {
		_, count := b.threats(opponent)
		r[riskOfWin] = 2*r[riskOfWin] + min(count, 1)
		r[riskOfTwoWins] += count / 2
	}
	block, threats := b.threats(me)
	if r[riskOfWin] > 0 || threats == 2 {
		return r
	}
	r[riskOfNoFork] = 1
	if threats == 1 && b.players == 2 {
		if b.isFork(block, b.nextPlayer(me)) {
			r[riskOfFork] = b.cells()
		}
		return r
	}
	for opponent := 1; opponent < b.players; opponent++ {
		_, forks := b.forks(opponent)
		r[riskOfFork] += forks
	}
	return r
}
