// Package search chooses a chess move by iterative deepening over alpha-beta with quiescence.
package search

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/internal/bot/chess/position"
)

// Scores are in hundredths of a pawn, for the side to move. Being mated in n plies scores n - mate.
const (
	mate          = 30_000
	infinity      = mate + 1
	mateThreshold = mate - maxPly // any score beyond this, either way, is a forced mate
)

// MaxDepth is the deepest search, in plies.
const MaxDepth = 48

const (
	maxPly    = 96
	pollEvery = 256  // nodes between two checks of the clock
	minNodes  = 2048 // about a millisecond's worth, searched even with no time left
)

// Style limits a search, and says how far it may stray from the best move.
type Style struct {
	Depth int
	Nodes int
	Noise int // each root move gets a random bonus of up to this score
	// Careless makes the search see only whether the piece that it moves can be taken, so that it overlooks threats to
	// its other pieces.
	Careless bool
}

// Searcher holds a search's memory, about 2 MB, for reuse. The zero Searcher is ready, for one search at a time.
type Searcher struct {
	table   table
	plies   [maxPly + 1]frame
	history [2][64][64]int32 // how often a quiet move has caused a cutoff, by side, origin and target
	path    []uint64         // hashes of the positions before the one being searched

	style   Style
	expired func() bool
	nodes   int
	stopped bool
}

// candidate is a move at the root.
type candidate struct {
	move  position.Move
	bonus int
}

// Best returns the best move found within the style's limits and the context's, or 0 if there is no move.
// The game is given as a position and the moves since, so that repetitions can be seen.
func (s *Searcher) Best(
	ctx context.Context, p position.Position, since []position.Move, style Style, rng *rand.Rand,
) position.Move {
	clear(s.table[:])
	s.reset(ctx, style)
	p = s.replay(p, since)

	var candidates []candidate
	for _, move := range p.Legal() {
		candidates = append(candidates, candidate{move, rng.IntN(style.Noise + 1)})
	}
	if len(candidates) == 0 {
		return 0
	}
	if len(candidates) > 1 {
		s.deepen(&p, candidates)
	}
	return candidates[0].move
}

// Verdict is the best move in a position, and how the position stands for the side that makes it.
type Verdict struct {
	Move       position.Move
	Centipawns int
	Mate       int // the moves until that side mates or, if negative, is mated; 0 if no mate was found
}

// Judge searches so many nodes of a position, which must have a legal move. The game is given as it is to Best.
//
// It keeps the transposition table from its earlier calls, so that in a review, which goes backwards, it knows where
// the moves that were played lead. A Searcher that judges must not also play, which can leave weak scores there.
func (s *Searcher) Judge(ctx context.Context, p position.Position, since []position.Move, nodes int) Verdict {
	s.reset(ctx, Style{Depth: MaxDepth, Nodes: nodes})
	p = s.replay(p, since)
	s.forgetSingleOccurrences()

	var candidates []candidate
	for _, move := range p.Legal() {
		candidates = append(candidates, candidate{move: move})
	}
	score := s.deepen(&p, candidates)
	verdict := Verdict{Move: candidates[0].move}
	switch {
	case score >= mateThreshold:
		verdict.Mate = (mate - score + 1) / 2
	case score <= -mateThreshold:
		verdict.Mate = -(mate + score) / 2
	default:
		verdict.Centipawns = score
	}
	return verdict
}

// replay makes the moves, and notes each position on the way.
func (s *Searcher) replay(p position.Position, moves []position.Move) position.Position {
	for _, move := range moves {
		s.path = append(s.path, p.Hash())
		p.Play(move)
	}
	s.path = append(s.path, p.Hash())
	return p
}

// forgetSingleOccurrences keeps only the earlier positions that would draw by occurring once more. Otherwise a player
// who repeats moves once would seem to have thrown away a win.
func (s *Searcher) forgetSingleOccurrences() {
	occurrences := map[uint64]int{}
	for _, hash := range s.path {
		occurrences[hash]++
	}
	for i, hash := range s.path[:len(s.path)-1] {
		if occurrences[hash] == 1 {
			s.path[i] = 0
		}
	}
}

// deepen searches one ply deeper at a time until it must stop. It leaves the best candidate at the front, and returns
// its score.
func (s *Searcher) deepen(p *position.Position, candidates []candidate) int {
	best := evaluate(p)
	for depth := 1; depth <= s.style.Depth && !s.stopped; depth++ {
		score := s.searchRoot(p, candidates, depth)
		// A loss is not certain until every move has been searched.
		if !s.stopped || score > -mateThreshold {
			best = score
		}
		if !s.stopped {
			s.table.store(entry{hash: p.Hash(), move: candidates[0].move, depth: int8(depth), bound: exact}, score, 0)
		}
		// A deeper search can't find a faster mate than one within this depth.
		if score >= mate-depth {
			break
		}
	}
	return best
}

func (s *Searcher) reset(ctx context.Context, style Style) {
	clear(s.history[:])
	for ply := range s.plies {
		s.plies[ply].killer = 0
	}
	s.path = s.path[:0]
	s.style = style
	s.nodes, s.stopped = 0, false
	// On a busy machine the context's own timer fires late, so the clock is read too.
	deadline, timed := ctx.Deadline()
	s.expired = func() bool { return ctx.Err() != nil || timed && !time.Now().Before(deadline) }
}

// searchRoot searches every candidate to a depth, moves the best to the front and returns its score. The best of the
// previous depth is searched first, so the front move is still a good one if the search stops part of the way through.
func (s *Searcher) searchRoot(p *position.Position, candidates []candidate, depth int) int {
	best := -infinity
	for i, c := range slices.Clone(candidates) {
		next := s.play(p, c.move, 0)
		toBeat := best
		if abs(best) < mateThreshold {
			toBeat -= c.bonus
		}
		score := toBeat + 1
		if i > 0 {
			score = -s.alphaBeta(next, depth-1, 1, -toBeat-1, -toBeat)
		}
		if score > toBeat {
			score = -s.alphaBeta(next, depth-1, 1, -infinity, -toBeat)
		}
		if s.stopped {
			break
		}
		if score > toBeat {
			best = score
			if abs(score) < mateThreshold {
				best += c.bonus
			}
			copy(candidates[1:i+1], candidates[:i])
			candidates[0] = c
		}
	}
	return best
}

// countNode counts a node, and sets s.stopped once the search has run out of nodes or time.
func (s *Searcher) countNode() {
	s.nodes++
	if s.nodes%pollEvery == 0 && s.nodes >= minNodes && !s.stopped {
		s.stopped = s.nodes >= s.style.Nodes || s.expired()
	}
}

func abs(n int) int { return max(n, -n) }
