package inarow

import (
	"context"
	"errors"
	"math"

	"arcade/internal/game"
	"arcade/internal/game/grid"
)

const (
	// evaluationWork is the limit for each of the few searches that an evaluation makes.
	evaluationWork = 60_000_000
	// estimateDepth is how far an estimate looks if there are too many moves to try them all.
	estimateDepth = 4
	// shallowMoves is the longest win that the search of every move finds in any position.
	shallowMoves = 4

	// maxLead is how far an estimate may be from an even chance. The rest of the scale is for proofs.
	maxLead = 40
	// These are the scores that use three quarters of maxLead.
	openScale    = 1000
	gravityScale = 400
)

// Evaluate judges a position in a game of two, with a fixed amount of work. It spells its best move with spell.
func Evaluate(ctx context.Context, p Position, spell func(grid.Point) game.Move) (game.Evaluation, error) {
	b := newBoard(p)
	switch {
	case b.free == 0 || p.Winning != nil:
		return game.Evaluation{}, errGameOver
	case b.players != 2:
		return game.Evaluation{}, errors.New("only a game of two can be evaluated")
	}
	v := b.judge(ctx)
	best := spell(b.point(v.cell))
	evaluation := game.Evaluation{Chance: b.chance(v.score), Best: best, Engine: game.BuiltInEngine}
	switch {
	case v.proof.Result == "":
	case b.searchesEveryMove():
		evaluation = Solved(v.proof, best)
	default:
		// The prover is never Deep: before it calls a position safe, it tries as hard as it would one move later.
		evaluation.Chance, evaluation.Proof = v.proof.Result.Chance(), v.proof
	}
	return evaluation, ctx.Err()
}

// Solved is the evaluation of a position whose result was found by a search of every move.
func Solved(proof game.Proof, best game.Move) game.Evaluation {
	return game.Evaluation{
		Chance: proof.Result.Chance(),
		Best:   best,
		Proof:  proof,
		Deep:   proof.Moves == 0 || proof.Moves > shallowMoves,
		Engine: game.BuiltInEngine,
	}
}

// verdict is the best cell in a position, with a proof of the result or else a score.
type verdict struct {
	cell  int
	proof game.Proof
	score int
}

func (b *board) judge(ctx context.Context) verdict {
	if cell, count := b.threats(me); count > 0 {
		return verdict{cell: cell, proof: game.Proof{Result: game.Won, Moves: 1}}
	}
	if cell, count := b.threats(rival); count == 2 {
		return verdict{cell: cell, proof: game.Proof{Result: game.Lost, Moves: 1}}
	}
	if b.searchesEveryMove() {
		return b.deepen(ctx, b.options(me), b.free)
	}
	if v, found := proveWin(ctx, b); found {
		return v
	}
	safe := prover{b, FixedBudget(ctx, evaluationWork)}.defences(me, longestWin, alphaBetaWidth)
	if len(safe) == 0 {
		return measureLoss(ctx, b)
	}
	v := b.deepen(ctx, safe, estimateDepth)
	v.proof = game.Proof{} // That search has left moves out.
	return v
}

// searchesEveryMove reports whether there are so few moves that alpha-beta leaves none out, which makes its wins and
// losses certain.
func (b *board) searchesEveryMove() bool { return b.gravity || b.free <= alphaBetaWidth }

// deepen searches the moves by iterative deepening. Its score is the mean of the last two depths', because each depth
// favours the player who moves last in it.
func (b *board) deepen(ctx context.Context, moves []int, maxDepth int) verdict {
	s := alphaBetaSearch{board: b, budget: FixedBudget(ctx, evaluationWork), table: acquireTable()}
	defer s.table.release()
	v, previous := verdict{cell: moves[0]}, 0
	for depth := 1; depth <= maxDepth; depth++ {
		index, score := s.bestOf(moves, depth)
		if s.budget.Spent() {
			break
		}
		moveToFront(moves, index)
		v = verdict{cell: moves[0], proof: b.proofOf(score, depth), score: (score + previous) / 2}
		previous = score
		// Forced blocks cost no depth, so a win can come to light before a quicker one does.
		if v.proof.Moves > 0 && depth >= 2*v.proof.Moves {
			break
		}
	}
	return v
}

// bestOf searches each move to a depth. Unlike searchRoot, it tells a slow loss from a quick one.
func (s *alphaBetaSearch) bestOf(moves []int, depth int) (index, best int) {
	best = -infinity
	for i, cell := range moves {
		score := s.scoreMove(cell, me, depth-1, best, infinity)
		if score > best {
			index, best = i, score
		}
	}
	return index, best
}

// proofOf says what the score of a search to a depth proves, if that search tried every move.
func (b *board) proofOf(score, depth int) game.Proof {
	// A win's score counts the cells that were free before its last move.
	moves := (b.free-(max(score, -score)-winScore))/2 + 1
	switch {
	case score > winScore:
		return game.Proof{Result: game.Won, Moves: moves}
	case score < -winScore:
		return game.Proof{Result: game.Lost, Moves: moves}
	case depth >= b.free:
		return game.Proof{Result: game.Drawn}
	}
	return game.Proof{}
}

// chance turns a score into a chance of winning.
func (b *board) chance(score int) float64 {
	scale := float64(openScale)
	if b.gravity {
		scale = gravityScale
	}
	return 50 + maxLead*math.Tanh(float64(score)/scale)
}
