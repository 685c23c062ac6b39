package search

import "arcade/internal/bot/chess/position"

// fiftyMoves is the fifty-move rule's limit, in plies.
const fiftyMoves = 100

// These margins say how far outside the alpha-beta window a static score must be before moves are pruned.
const (
	futilityMargin        = 130 // below alpha, for each ply left: quiet moves are skipped
	reverseFutilityMargin = 100 // above beta, for each ply left: all moves are skipped
	deltaMargin           = 200 // below alpha, even with a capture's gain: quiescence skips that capture
)

// alphaBeta scores a position for the side to move, by principal variation search. The result is meaningless if the
// search has stopped meanwhile.
func (s *Searcher) alphaBeta(p *position.Position, depth, ply, alpha, beta int) int {
	hash, inCheck := p.Hash(), p.InCheck(p.Turn)
	if s.repeats(p, hash) {
		return 0
	}
	if p.HalfMoveClock >= fiftyMoves && (!inCheck || len(p.Legal()) > 0) {
		alpha = max(alpha, 0) // The side to move may claim a draw, but need not.
	}
	if inCheck {
		depth = max(depth, 0) + 1
	}
	if depth <= 0 || ply >= maxPly {
		return s.quiesce(p, ply, alpha, beta)
	}
	// Mate distance pruning: nothing here can beat a shorter mate that is already known.
	alpha = max(alpha, ply-mate)
	if alpha >= min(beta, mate-ply-1) {
		return alpha
	}
	s.countNode()
	if s.stopped {
		return alpha
	}
	nullWindow := beta-alpha == 1
	known := s.table.find(hash)
	if score, ok := known.cutoff(depth, ply, alpha, beta); ok && nullWindow {
		return score
	}

	s.path = append(s.path, hash)
	defer func() { s.path = s.path[:len(s.path)-1] }()

	// Pruning assumes that some move is better than passing. That is often false when a side has only its king and
	// pawns (zugzwang).
	futile := false
	if nullWindow && !inCheck && abs(beta) < mateThreshold &&
		hasPieces(p, position.White) && hasPieces(p, position.Black) {
		static := evaluate(p)
		if static >= beta {
			cutoff := s.failsHighEarly(p, static, depth, ply, beta)
			if cutoff {
				return beta
			}
		}
		futile = depth <= 2 && static+futilityMargin*depth <= alpha
	}

	best, tried := entry{hash: hash, depth: int8(depth), bound: upperBound}, 0
	for moves := s.generate(p, ply, known.move, true); moves.hasMoves(); {
		move := moves.next()
		next := s.play(p, move, ply)
		if next == nil {
			continue
		}
		tried++
		quiet := p.KindAt[move.To()] == position.None && move.Promotion() == position.None
		prunable := quiet && !inCheck && tried > 1 && !next.InCheck(next.Turn)
		if prunable && futile {
			continue
		}
		// Every move but the first gets a cheap null-window search, and a full one only if it might beat alpha.
		score := alpha + 1
		if tried > 1 {
			score = -s.alphaBeta(next, depth-1-reduction(prunable, depth, tried), ply+1, -alpha-1, -alpha)
		}
		if score > alpha && (tried == 1 || !nullWindow || reduction(prunable, depth, tried) > 0) {
			score = -s.alphaBeta(next, depth-1, ply+1, -beta, -alpha)
		}
		if score > alpha {
			alpha, best.move, best.bound = score, move, exact
		}
		if alpha >= beta {
			best.bound = lowerBound
			if quiet {
				s.recordCutoff(p.Turn, move, depth, ply)
			}
			break
		}
	}
	switch {
	case tried > 0:
		s.table.store(best, alpha, ply)
		return alpha
	case inCheck:
		return ply - mate
	default:
		return 0
	}
}

// repeats reports whether the position has occurred before. The search scores even a first repetition as a draw,
// because whoever could repeat once can do so again.
func (s *Searcher) repeats(p *position.Position, hash uint64) bool {
	for back := 4; back <= min(p.HalfMoveClock, len(s.path)); back += 2 {
		if s.path[len(s.path)-back] == hash {
			return true
		}
	}
	return false
}

// failsHighEarly reports whether the position can be taken to score at least beta without searching its moves. That is
// so if its static score is far above beta (reverse futility pruning), or if it still reaches beta after passing the
// turn (null move pruning).
func (s *Searcher) failsHighEarly(p *position.Position, static, depth, ply, beta int) bool {
	if depth <= 3 && static-reverseFutilityMargin*depth >= beta {
		return true
	}
	if depth < 3 || s.plies[ply].lastMove == 0 {
		return false
	}
	next := &s.plies[ply+1]
	next.position, next.lastMove = *p, 0
	next.position.Pass()
	return -s.alphaBeta(&next.position, depth-3-depth/5, ply+1, -beta, 1-beta) >= beta
}

// reduction is the late move reduction: the plies by which the first search of a move is shortened, because the move is
// quiet and comes late in the order.
func reduction(prunable bool, depth, tried int) int {
	if !prunable || depth < 3 || tried <= 3 {
		return 0
	}
	return min(1+tried/12+depth/8, depth-2)
}

// quiesce plays out the captures, so that no position is judged in the middle of an exchange.
func (s *Searcher) quiesce(p *position.Position, ply, alpha, beta int) int {
	s.countNode()
	if s.stopped {
		return alpha
	}
	if ply >= maxPly {
		return evaluate(p)
	}
	inCheck, static := p.InCheck(p.Turn), ply-mate
	if !inCheck {
		if !hasPieces(p, p.Turn) && stalemated(p) {
			return 0
		}
		static = evaluate(p)
	}
	alpha = max(alpha, static)
	if alpha >= beta {
		return alpha
	}
	for moves := s.generate(p, ply, 0, inCheck); alpha < beta && moves.hasMoves(); {
		move := moves.next()
		overlooked := s.style.Careless && move.To() != s.plies[ply].lastMove.To()
		if !inCheck && (overlooked || static+gain(p, move)+deltaMargin <= alpha || losesMaterial(p, move)) {
			continue
		}
		next := s.play(p, move, ply)
		if next != nil {
			alpha = max(alpha, -s.quiesce(next, ply+1, -beta, -alpha))
		}
	}
	return alpha
}

// stalemated reports whether the side to move, which has only its king and pawns and is not in check, has no legal
// move. It tries the king's steps first, because generating all moves is slow.
func stalemated(p *position.Position) bool {
	king := p.Pieces(p.Turn, position.King).First()
	for square := range (position.Attacks(position.King, king, 0) &^ p.Sides[p.Turn]).All {
		if !p.Attacked(square, p.Turn.Other()) {
			return false
		}
	}
	return len(p.Legal()) == 0
}
