package chess

import (
	"context"
	"math/rand/v2"
	"slices"

	"arcade/internal/bot/chess/position"
	"arcade/internal/bot/chess/search"
)

// openingPlies is how long a player develops before it starts to attack.
const openingPlies = 12

// player plays like a keen beginner: it seldom leaves a piece hanging, but it would rather go for the king than trade
// or defend. That makes far more tactics than sober play does.
type player struct {
	bot     search.Searcher
	tactics tactics
}

func (pl *player) choose(ctx context.Context, p position.Position, ply int, rng *rand.Rand) position.Move {
	ahead := lead(&p, p.Turn)
	keen := ply >= openingPlies && (ahead < 0 || rng.IntN(2) > 0)
	if keen && !pl.tactics.reaches(p, ahead+2, horizon{}) {
		if move, ok := sacrifice(p, rng); ok && ahead >= -2 {
			return move
		}
		if move, ok := pl.attack(p, rng); ok {
			return move
		}
	}
	return pl.bot.Best(ctx, p, nil, search.Style{Depth: 1, Nodes: 2000, Noise: 45}, rng)
}

// sacrifice returns a move in which a knight or a bishop takes a pawn next to the opposing king, if there is one and
// the queen is there to follow it up.
func sacrifice(p position.Position, rng *rand.Rand) (position.Move, bool) {
	them := p.Turn.Other()
	shelter := position.Attacks(position.King, p.Pieces(them, position.King).First(), 0) & p.Pieces(them, position.Pawn)
	moves := slices.DeleteFunc(p.Legal(), func(m position.Move) bool {
		return shelter&position.Bit(m.To()) == 0 || pawnsWorth[p.KindAt[m.From()]] != pawnsWorth[position.Knight]
	})
	if len(moves) == 0 || p.Pieces(p.Turn, position.Queen) == 0 {
		return 0, false
	}
	return moves[rng.IntN(len(moves))], true
}

// attack returns a quiet move that brings a piece closer to the opposing king, if there is one that loses nothing.
func (pl *player) attack(p position.Position, rng *rand.Rand) (best position.Move, ok bool) {
	king := p.Pieces(p.Turn.Other(), position.King).First()
	bestScore := 0.0
	for _, move := range p.Legal() {
		closer := distance(move.From(), king) - distance(move.To(), king)
		score := float64(min(closer, 3)) * rng.Float64()
		if score <= bestScore || p.KindAt[move.From()] == position.King || gain(&p, move) > 0 {
			continue
		}
		if !pl.tactics.losesMaterial(p, move) {
			best, bestScore = move, score
		}
	}
	return best, best != 0
}

// distance counts the ranks and the files between two squares.
func distance(a, b int) int {
	files, ranks := a%8-b%8, a/8-b/8
	return max(files, -files) + max(ranks, -ranks)
}
