package chess

import "arcade/internal/bot/chess/position"

const (
	// mateOnly is a lead that no capture can reach.
	mateOnly = 1000
	// maxTacticNodes ends the rare search in which the captures and checks go on and on.
	maxTacticNodes = 4000
	maxTacticPlies = 16
)

var pawnsWorth = [position.King + 1]int{
	position.Pawn: 1, position.Knight: 3, position.Bishop: 3, position.Rook: 5, position.Queen: 9,
}

// lead is how many pawns' worth a side is ahead.
func lead(p *position.Position, side position.Side) int {
	total := 0
	for kind := position.Pawn; kind < position.King; kind++ {
		total += pawnsWorth[kind] * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return total
}

// gain is what a move captures and promotes to, in pawns. It overlooks en passant.
func gain(p *position.Position, move position.Move) int {
	return pawnsWorth[p.KindAt[move.To()]] + max(pawnsWorth[move.Promotion()]-1, 0)
}

func after(p position.Position, move position.Move) position.Position {
	p.Play(move)
	return p
}

// horizon says how far a search looks. It always follows captures, and every answer to a check.
type horizon struct {
	plies       int // in which every move is tried
	checks      int // that the side to move may give after those plies
	theirChecks int
}

func (h horizon) next() horizon {
	return horizon{plies: max(h.plies-1, 0), checks: h.theirChecks, theirChecks: h.checks}
}

// tactics is a search that counts only material and mate, and answers only yes or no. That makes it hundreds of times
// cheaper than asking an engine.
type tactics struct {
	nodes int
	moves [maxTacticPlies][256]position.Move
}

// reaches reports whether the side to move can force a mate, or a lead of so many pawns.
func (t *tactics) reaches(p position.Position, target int, h horizon) bool {
	t.nodes = 0
	return t.search(&p, target-lead(&p, p.Turn), h, 0) && t.nodes < maxTacticNodes
}

// reachesBy is like reaches, for one first move.
func (t *tactics) reachesBy(p position.Position, move position.Move, target int, h horizon) bool {
	t.nodes = 0
	return t.try(&p, move, target-lead(&p, p.Turn), h, 0, h.plies > 0 || p.InCheck(p.Turn)) && t.nodes < maxTacticNodes
}

// search reports whether the side to move can gain so many pawns, which may be a negative number.
func (t *tactics) search(p *position.Position, needed int, h horizon, ply int) bool {
	t.nodes++
	if ply == maxTacticPlies || t.nodes >= maxTacticNodes {
		return needed <= 0
	}
	inCheck := p.InCheck(p.Turn)
	anyMove := h.plies > 0 || inCheck
	if !inCheck && needed <= 0 && (h.plies == 0 || t.canPass(p, needed, h, ply)) {
		return true
	}
	moves := p.AppendTactical(t.moves[ply][:0])
	sortCaptures(p, moves)
	switch {
	case inCheck:
		moves = keepLikelyEvasions(p, p.AppendQuiet(moves))
	case anyMove:
		moves = p.AppendQuiet(moves)
	case h.checks > 0:
		moves = appendLikelyChecks(p, moves)
	}
	for _, move := range moves {
		if t.try(p, move, needed, h, ply, anyMove) {
			return true
		}
	}
	return false
}

// canPass reports whether the side to move would have enough even without moving.
func (t *tactics) canPass(p *position.Position, needed int, h horizon, ply int) bool {
	next := *p
	next.Pass()
	return !t.search(&next, 1-needed, h.next(), ply+1)
}

// appendLikelyChecks appends the quiet moves that attack the opposing king, or that open a line to it.
func appendLikelyChecks(p *position.Position, moves []position.Move) []position.Move {
	king := p.Pieces(p.Turn.Other(), position.King).First()
	var checksFrom [position.King + 1]position.Bitboard
	checksFrom[position.Pawn] = position.PawnAttacks(p.Turn.Other(), position.Bit(king))
	for kind := position.Knight; kind <= position.Rook; kind++ {
		checksFrom[kind] = position.Attacks(kind, king, p.Occupied())
	}
	checksFrom[position.Queen] = checksFrom[position.Bishop] | checksFrom[position.Rook]
	for _, move := range p.AppendQuiet(moves)[len(moves):] {
		attacksKing := checksFrom[p.KindAt[move.From()]]&position.Bit(move.To()) != 0
		opensLine := checksFrom[position.Queen]&position.Bit(move.From()) != 0
		if attacksKing || opensLine {
			moves = append(moves, move)
		}
	}
	return moves
}

// keepLikelyEvasions keeps the king's moves, and those that capture or block a piece that gives check.
func keepLikelyEvasions(p *position.Position, moves []position.Move) []position.Move {
	king, theirs := p.Pieces(p.Turn, position.King).First(), p.Sides[p.Turn.Other()]
	targets := position.PawnAttacks(p.Turn, position.Bit(king)) & theirs & p.Kinds[position.Pawn]
	targets |= position.Attacks(position.Knight, king, p.Occupied()) & theirs & p.Kinds[position.Knight]
	for _, slider := range [...]position.Kind{position.Bishop, position.Rook} {
		rays := position.Attacks(slider, king, p.Occupied())
		if checkers := rays & theirs & (p.Kinds[slider] | p.Kinds[position.Queen]); checkers != 0 {
			targets |= checkers | rays&position.Attacks(slider, checkers.First(), p.Occupied())
		}
	}
	kept := moves[:0]
	for _, move := range moves {
		if move.From() == king || targets&position.Bit(move.To()) != 0 {
			kept = append(kept, move)
		}
	}
	return kept
}

// try searches one move. Unless any move will do, it must be a check or capture enough.
func (t *tactics) try(p *position.Position, move position.Move, needed int, h horizon, ply int, anyMove bool) bool {
	needed -= gain(p, move)
	mustCheck := !anyMove && needed > 0
	if mustCheck && h.checks == 0 {
		return false
	}
	next := *p
	legal := next.Play(move)
	if !legal || mustCheck && !next.InCheck(next.Turn) {
		return false
	}
	if mustCheck {
		h.checks--
	}
	return !t.search(&next, 1-needed, h.next(), ply+1)
}

// sortCaptures puts the largest gains first, and among those the smallest pieces.
func sortCaptures(p *position.Position, moves []position.Move) {
	priority := func(m position.Move) int { return 8*gain(p, m) - int(p.KindAt[m.From()]) }
	for i := range moves {
		for j := i; j > 0 && priority(moves[j]) > priority(moves[j-1]); j-- {
			moves[j], moves[j-1] = moves[j-1], moves[j]
		}
	}
}

// losesMaterial reports whether the opponent comes out ahead of the captures that follow a move.
func (t *tactics) losesMaterial(p position.Position, move position.Move) bool {
	return !t.reachesBy(p, move, lead(&p, p.Turn), horizon{plies: 1})
}

// onlyWinner returns the first move that reaches a target, if there is exactly one.
func (t *tactics) onlyWinner(p position.Position, target int, h horizon) (position.Move, bool) {
	var winner position.Move
	for _, move := range p.Legal() {
		if !t.reachesBy(p, move, target, h) {
			continue
		}
		if winner != 0 {
			return 0, false
		}
		winner = move
	}
	return winner, winner != 0
}
