package inarow

import (
	"math/rand/v2"
	"slices"

	"arcade/internal/game/grid"
)

const shortlistSize = 25

// candidate is a move with its priority, a quick guess at how good it is.
type candidate struct{ cell, priority int32 }

// topMoves appends to best, up to its capacity, a player's moves of the highest priority, the highest first.
func (b *board) topMoves(player int, best []candidate) []candidate {
	for _, cell := range b.nearby.cells {
		if b.playable(cell) {
			best = insertSorted(best, candidate{int32(cell), b.priority(cell, player)})
		}
	}
	return best
}

// insertSorted adds a candidate to a list that is sorted by falling priority. If the list is at its capacity, the
// lowest is dropped.
func insertSorted(best []candidate, c candidate) []candidate {
	if len(best) < cap(best) {
		best = append(best, c)
	} else if c.priority <= best[len(best)-1].priority {
		return best
	}
	i := len(best) - 1
	for ; i > 0 && best[i-1].priority < c.priority; i-- {
		best[i] = best[i-1]
	}
	best[i] = c
	return best
}

// priority favours a cell that extends the player's windows, blocks other players', and lies in many windows.
func (b *board) priority(cell, player int) int32 {
	priority := b.sides[player].cellValue[cell] + b.windowCount[cell]
	for _, s := range b.sides[:b.players] {
		priority += 4 * s.cellValue[cell]
	}
	return priority
}

// shortlist returns the bot's own top moves, sorted after each priority has been raised by a random amount up to noise
// times itself.
func (b *board) shortlist(noise float64, rng *rand.Rand) []int {
	noisy := make([]candidate, 0, shortlistSize)
	for _, c := range b.topMoves(me, make([]candidate, 0, shortlistSize)) {
		const precision = 16
		c.priority = int32(precision * float64(c.priority) * (1 + noise*rng.Float64()))
		noisy = insertSorted(noisy, c)
	}
	cells := make([]int, len(noisy))
	for i, c := range noisy {
		cells[i] = int(c.cell)
	}
	return cells
}

// moveToFront moves the item at i to the front, and keeps the order of the rest.
func moveToFront[T any](items []T, i int) {
	slices.Reverse(items[:i])
	slices.Reverse(items[:i+1])
}

const (
	smallBoard = 125 // the most cells on a board whose every cell is always a candidate
	reach      = 2   // how far from a mark a cell can be and still make or stop a threat
)

// frontier lists the cells that are candidates for a move. On a large board those are the cells near a mark, so that a
// search costs no more there than on the part of it that is in use.
type frontier struct {
	cells  []int
	listed []bool // by cell; nil on a small board, where every cell is always listed
	sizes  []int  // len(cells) before each mark was made, for shrink
}

func newFrontier(s *geometry) frontier {
	var f frontier
	if s.cells() <= smallBoard {
		for cell := range s.cells() {
			f.cells = append(f.cells, cell)
		}
		return f
	}
	f.listed = make([]bool, s.cells())
	f.add(s.cell(grid.At(s.cols/2, s.rows/2, 0)))
	return f
}

// grow adds the surroundings of a new mark.
func (f *frontier) grow(s *geometry, cell int) {
	if f.listed == nil {
		return
	}
	f.sizes = append(f.sizes, len(f.cells))
	p := s.point(cell)
	for d, direction := range s.directions {
		for n := -reach; n <= reach; n++ {
			if p.Step(direction, n).Within(s.cols, s.rows) {
				f.add(cell + n*s.steps[d])
			}
		}
	}
}

// shrink undoes the latest grow.
func (f *frontier) shrink() {
	if f.listed == nil {
		return
	}
	last := len(f.sizes) - 1
	for _, cell := range f.cells[f.sizes[last]:] {
		f.listed[cell] = false
	}
	f.cells, f.sizes = f.cells[:f.sizes[last]], f.sizes[:last]
}

func (f *frontier) add(cell int) {
	if !f.listed[cell] {
		f.listed[cell] = true
		f.cells = append(f.cells, cell)
	}
}

func (f *frontier) has(cell int) bool { return f.listed == nil || f.listed[cell] }
