package connect4

import (
	"context"

	"arcade/internal/bot/inarow"
	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
)

// These are the limits on the solver's work in a review.
const (
	// middleGameDiscs is how many discs make a position one that the solver can be relied on to finish.
	middleGameDiscs = 14
	middleGameWork  = 10_000_000 * positionWork
	// openingWork is smaller, because the first few positions of every game use all of it in vain.
	openingWork = 2_000_000 * positionWork
	// lengthWork is for finding how long a win takes, once it has been proved.
	lengthWork = 1_000_000 * positionWork
)

// Evaluate judges a position in a game of two. On the standard board it is exact whenever the solver finishes.
func (b Bot) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	view := turn.View.(connect4.View)
	if bits, standard := bitboardOf(view, turn.Seat); standard && worthSolving(bits) {
		proof, col, solved := solve(ctx, b.proofs(), bits)
		if solved {
			return inarow.Solved(proof, connect4.Move(col)), ctx.Err()
		}
	}
	spell := func(p grid.Point) game.Move { return connect4.Move(p.Col) }
	return inarow.Evaluate(ctx, positionOf(view, turn.Seat), spell)
}

// worthSolving reports whether the solver may finish, and the game won't be decided by the next two discs.
func worthSolving(b bitboard) bool {
	canWin := b.mine.completions()&b.playable() != 0
	return b.discs() >= minSolverDiscs && !b.theirs().hasFour() && !canWin && b.safeMoves() != 0
}

// solve finds the result of perfect play, and the column that wins soonest or loses latest. If there is work enough for
// the result but not for its length, the column merely keeps the result.
func solve(ctx context.Context, table *proofs, b bitboard) (proof game.Proof, col int, solved bool) {
	work := openingWork
	if b.discs() >= middleGameDiscs {
		work = middleGameWork
	}
	s := solver{inarow.FixedBudget(ctx, work), table}
	lengths := solver{inarow.FixedBudget(ctx, lengthWork), table}
	if col, wins := s.columnFor(b, win); wins {
		best, col, exact := lengths.bestBetween(b, win, b.winAfter(2), col)
		proof = game.Proof{Result: game.Won}
		if exact {
			proof.Moves = int(b.winAfter(0)-best) + 1
		}
		return proof, col, true
	}
	if col, draws := s.columnFor(b, draw); draws {
		return game.Proof{Result: game.Drawn}, col, true
	}
	if s.budget.Spent() {
		return game.Proof{}, 0, false
	}
	quickestLoss := -b.winAfter(3)
	col, _ = lengths.columnFor(b, quickestLoss)
	best, col, exact := lengths.bestBetween(b, quickestLoss, -win, col)
	proof = game.Proof{Result: game.Lost}
	if exact {
		proof.Moves = int(b.winAfter(1)+best) + 1
	}
	return proof, col, true
}

// columnFor returns a column that is proved to reach a goal. If it finds none, it returns a safe column and false.
func (s solver) columnFor(b bitboard, g goal) (col int, reached bool) {
	var buffer [cols]candidate
	candidates := buffer[:0]
	for _, col := range centreFirst {
		cell := b.safeMoves() & column(col)
		if cell == 0 {
			continue
		}
		next := b.play(cell)
		made := (b.mine | cell).completions() & next.empty()
		c := candidate{cell, made, made.count()}
		// A review goes backwards, so the move that was played has been solved already. It is tried first.
		if _, known := s.proofs.lookup(next.key(), g.opposite()); known {
			c.priority = cols * rows
		}
		candidates = insert(candidates, c)
	}
	for _, c := range candidates {
		denied := s.canForce(b.play(c.cell), c.threats, g.opposite())
		if !denied && !s.budget.Spent() {
			return c.cell.column(), true
		}
	}
	return candidates[0].cell.column(), false
}

// bestBetween finds the highest goal that can be reached, given a column that reaches the lowest. It tries the goals of
// the shortest games first, because those cost least. It reports false if the budget ran out before it was sure.
func (s solver) bestBetween(b bitboard, lowest, highest goal, col int) (best goal, bestCol int, exact bool) {
	for lowest < highest {
		g := highest
		if lowest < draw {
			g = lowest + 1
		}
		found, reached := s.columnFor(b, g)
		switch {
		case reached:
			lowest, col = g, found
		case s.budget.Spent():
			return lowest, col, false
		default:
			highest = g - 1
		}
	}
	return lowest, col, true
}
