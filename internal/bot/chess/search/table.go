package search

import "arcade/internal/bot/chess/position"

// table is the transposition table, which remembers searched positions. A new entry replaces whatever was in its slot.
type table [1 << 17]entry

type entry struct {
	hash  uint64
	move  position.Move
	score int16 // a mate is counted from this position, not from the root
	depth int8
	bound bound
}

// bound says how an entry's score relates to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

func (t *table) slot(hash uint64) *entry { return &t[hash%uint64(len(t))] }

// find returns a position's entry, or the zero entry.
func (t *table) find(hash uint64) entry {
	if e := t.slot(hash); e.hash == hash {
		return *e
	}
	return entry{}
}

func (t *table) store(e entry, score, ply int) {
	e.score = int16(shiftMate(score, ply))
	if e.move == 0 {
		e.move = t.find(e.hash).move
	}
	*t.slot(e.hash) = e
}

// cutoff returns the entry's score, and reports whether it can be used instead of searching to this depth and window.
func (e entry) cutoff(depth, ply, alpha, beta int) (int, bool) {
	score := shiftMate(int(e.score), -ply)
	outsideWindow := e.bound&lowerBound != 0 && score >= beta || e.bound&upperBound != 0 && score <= alpha
	return score, int(e.depth) >= depth && outsideWindow
}

// shiftMate makes a mate score so many plies nearer, and leaves any other score alone. It converts between distance
// from the root, which the search uses, and distance from the position, which the table stores.
func shiftMate(score, plies int) int {
	switch {
	case score >= mateThreshold:
		return score + plies
	case score <= -mateThreshold:
		return score - plies
	default:
		return score
	}
}
