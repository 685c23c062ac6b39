package inarow

import "sync"

const tableSize = 1 << 16

// table is the transposition table of one search, of 1 MiB. A new entry replaces whatever was in its slot.
type table struct {
	entries [tableSize]entry
	salt    uint64 // added to every hash, so that changing it invalidates all entries at once
}

// tablePool saves allocating a table for every move.
var tablePool = sync.Pool{New: func() any { return new(table) }}

type entry struct {
	hash  uint64
	score int32
	cell  int16 // the best move
	depth uint8
	bound bound
}

// bound says how a score relates to the true one.
type bound uint8

const (
	exact bound = iota + 1
	lowerBound
	upperBound
)

func acquireTable() *table { return tablePool.Get().(*table) }

func (t *table) release() {
	t.salt += tableSize // A multiple of the size leaves each position in the same slot.
	tablePool.Put(t)
}

func (t *table) store(e entry) {
	e.hash += t.salt
	t.entries[e.hash%tableSize] = e
}

func (t *table) lookup(hash uint64) (entry, bool) {
	e := t.entries[hash%tableSize]
	return e, e.hash == hash+t.salt
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return lowerBound
	case score <= alpha:
		return upperBound
	}
	return exact
}

// allowsCutoff reports whether the entry's score can be used instead of searching to this depth and window.
func (e entry) allowsCutoff(depth, alpha, beta int) bool {
	return int(e.depth) >= depth && (e.bound == exact || e.bound == boundOf(int(e.score), alpha, beta))
}
