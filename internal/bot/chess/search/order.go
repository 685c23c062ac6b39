package search

import "arcade/internal/bot/chess/position"

// frame is the working memory of one ply. It is reused, so that a search allocates almost nothing.
type frame struct {
	position position.Position
	lastMove position.Move // the move that led here, or 0 after a pass
	killer   position.Move // the last quiet move that caused a beta cutoff at this ply
	moves    []position.Move
	priority []int32 // parallel to moves: the highest is searched first
}

// These are the priorities of each class of move. Any other quiet move has its history score, which stays below them.
const (
	tableMove   = 1 << 30
	goodCapture = 1 << 29
	killerMove  = 1 << 28
)

// play returns the position after a move, or nil if the move is illegal.
func (s *Searcher) play(p *position.Position, move position.Move, ply int) *position.Position {
	next := &s.plies[ply+1]
	next.position, next.lastMove = *p, move
	if !next.position.Play(move) {
		return nil
	}
	return &next.position
}

// generate fills a ply's frame with its moves and their priorities. The known move comes from the transposition table.
func (s *Searcher) generate(p *position.Position, ply int, known position.Move, withQuiet bool) *frame {
	f := &s.plies[ply]
	f.moves, f.priority = p.AppendTactical(f.moves[:0]), f.priority[:0]
	tactical := len(f.moves)
	if withQuiet {
		f.moves = p.AppendQuiet(f.moves)
	}
	for i, move := range f.moves {
		priority := s.history[p.Turn][move.From()][move.To()]
		switch {
		case move == known:
			priority = tableMove
		case i < tactical && withQuiet && losesMaterial(p, move):
			priority = 0
		case i < tactical:
			priority = goodCapture + int32(8*gain(p, move)-int(p.KindAt[move.From()]))
		case move == f.killer:
			priority = killerMove
		}
		f.priority = append(f.priority, priority)
	}
	return f
}

func (f *frame) hasMoves() bool { return len(f.moves) > 0 }

// next removes and returns the move with the highest priority. Most nodes are cut off after one or two moves, so
// sorting the whole list would be wasted work.
func (f *frame) next() position.Move {
	best, last := 0, len(f.moves)-1
	for i, priority := range f.priority {
		if priority > f.priority[best] {
			best = i
		}
	}
	move := f.moves[best]
	f.moves[best], f.priority[best] = f.moves[last], f.priority[last]
	f.moves, f.priority = f.moves[:last], f.priority[:last]
	return move
}

// recordCutoff remembers a quiet move that caused a beta cutoff, so that it is tried early in other positions.
func (s *Searcher) recordCutoff(side position.Side, move position.Move, depth, ply int) {
	s.plies[ply].killer = move
	count := &s.history[side][move.From()][move.To()]
	*count = min(*count+int32(depth*depth), killerMove-1)
}

// gain is the material that a capture or promotion wins at once. An empty target square counts as a pawn, which is
// right for en passant.
func gain(p *position.Position, move position.Move) int {
	return material[max(p.KindAt[move.To()], position.Pawn)].middle + material[move.Promotion()].middle
}

// losesMaterial reports whether a capture takes a guarded piece with a clearly better one.
func losesMaterial(p *position.Position, move position.Move) bool {
	const bishopOverKnight = 50
	return material[p.KindAt[move.From()]].middle > gain(p, move)+bishopOverKnight && p.Attacked(move.To(), p.Turn.Other())
}
