package inarow

import (
	"math/bits"
	"slices"
)

const (
	// winScore is the lowest score of a win. The count of free cells is added, so a quicker win scores more.
	winScore = 1 << 28
	infinity = 2 * winScore

	// tinyBoard is the most cells on a board that is searched to the end, however little time there is.
	tinyBoard = 9
	// alphaBetaWidth is how many moves are tried in each position. That is all of them on a tiny board
	// and in Connect Four.
	alphaBetaWidth = 12
)

// searchLimit is how far a search may look.
type searchLimit struct {
	depth        int // moves by either player
	forcingDepth int // further moves, each of which must make a threat
}

// alphaBetaSearch is the search for two players: negamax with alpha-beta pruning and a transposition table.
type alphaBetaSearch struct {
	*board
	budget       *Budget
	table        *table
	forcingDepth int
}

// searchAlphaBeta picks one of the moves by iterative deepening, until the budget is spent or the limit is reached. It
// reports whether the choice is settled, meaning that a deeper search would not change it.
func searchAlphaBeta(b *board, budget *Budget, moves []int, limit searchLimit) (cell int, settled bool) {
	s := alphaBetaSearch{b, budget, acquireTable(), limit.forcingDepth}
	defer s.table.release()
	for depth := 1; depth <= limit.depth; depth++ {
		viable, wins := s.searchRoot(moves, depth)
		if len(viable) == 0 {
			// Every move loses. The previous depth's choice delays the loss longest, and the opponent may miss it.
			return moves[0], true
		}
		moves = viable
		if wins || len(moves) == 1 {
			return moves[0], true
		}
		if budget.Spent() {
			return moves[0], false
		}
	}
	return moves[0], limit.depth >= b.free
}

// searchRoot searches each move to a depth. It returns those that are not proved to lose, with the best first, and
// reports whether that one wins. Moves that it had no time to search are kept.
func (s *alphaBetaSearch) searchRoot(moves []int, depth int) (viable []int, wins bool) {
	alpha := -winScore
	for i, cell := range moves {
		score := s.scoreMove(cell, me, depth-1, alpha, infinity)
		if s.budget.Spent() {
			return append(viable, moves[i:]...), alpha >= winScore
		}
		if score > -winScore {
			viable = append(viable, cell)
		}
		if score > alpha {
			alpha = score
			moveToFront(viable, len(viable)-1)
		}
	}
	return viable, alpha >= winScore
}

// scoreMove scores a move for the player who makes it.
func (s *alphaBetaSearch) scoreMove(cell, player, depth, alpha, beta int) int {
	s.makeMove(cell, player)
	score := -s.score(1-player, depth, -beta, -alpha)
	s.unmakeMove(cell)
	return score
}

// score is what a position is worth to the player to act. A forced block costs no depth.
func (s *alphaBetaSearch) score(player, depth, alpha, beta int) int {
	if s.free == 0 {
		return 0
	}
	s.budget.Spend(s.nodeCost())
	if s.budget.Spent() {
		return 0
	}
	if _, count := s.threats(player); count > 0 {
		return winScore + s.free
	}
	switch block, threats := s.threats(1 - player); {
	case threats == 2:
		return -(winScore + s.free - 1)
	case threats == 1:
		return s.scoreMove(block, player, depth, alpha, beta)
	case depth > 0:
		return s.searchMoves(player, depth, alpha, beta)
	}
	forced := s.forcesWin(s.budget, player, noCell, s.forcingDepth)
	if forced {
		return winScore
	}
	return s.evaluate(player)
}

// searchMoves scores a position by its most promising moves, starting with the one in the transposition table.
func (s *alphaBetaSearch) searchMoves(player, depth, alpha, beta int) int {
	known, found := s.table.lookup(s.hash)
	if found && known.allowsCutoff(depth, alpha, beta) {
		return int(known.score)
	}
	var buffer [alphaBetaWidth]candidate
	moves := s.topMoves(player, buffer[:0])
	if found {
		index := slices.IndexFunc(moves, func(c candidate) bool { return c.cell == int32(known.cell) })
		moveToFront(moves, max(0, index))
	}
	best, bestCell := -infinity, noCell
	for _, move := range moves {
		score := s.scoreMove(int(move.cell), player, depth-1, max(alpha, best), beta)
		if score > best {
			best, bestCell = score, int(move.cell)
		}
		if best >= beta {
			break
		}
	}
	s.table.store(entry{
		hash:  s.hash,
		score: int32(best),
		cell:  int16(bestCell),
		depth: uint8(depth),
		bound: boundOf(best, alpha, beta),
	})
	return best
}

// parityBonus is the score for each column that parityThreats counts.
const parityBonus = 150

// evaluate scores a position for the player to act by the value of each side's windows. That player's windows count for
// a little more, because they move first.
func (s *alphaBetaSearch) evaluate(player int) int {
	score := int(5*s.sides[player].total-4*s.sides[1-player].total) / 4
	if s.gravity {
		score += parityBonus * (s.parityThreats(player, 0) - s.parityThreats(1-player, 1))
	}
	return score
}

// parityThreats counts the columns in which a player's winning cell will become playable on that player's own turn,
// once the rest of the board is full. movesAway is 0 for the player to act and 1 for the other.
func (s *alphaBetaSearch) parityThreats(player, movesAway int) int {
	var columns uint
	for _, r := range s.sides[player].nearWins {
		if s.marksNeeded(r) == 1 {
			p := s.point(s.gap(r))
			if (s.free-p.Row-1)%2 == movesAway {
				columns |= 1 << p.Col
			}
		}
	}
	return bits.OnesCount(columns)
}
