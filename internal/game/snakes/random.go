package snakes

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// randomJumps lays out a ladder from each of the lowest eight rows and a snake from each of the highest eight.
// Both get the same mix of lengths, and no two share a cell.
func randomJumps(rng *rand.Rand) []Jump {
	lengths := []int{1, 1, 2, 2, 2, 3, 3, 5} // Each length is a number of rows.
	ladders, snakes := rng.Perm(len(lengths)), rng.Perm(len(lengths))
	var jumps []Jump
	for i := range lengths {
		foot, head := i, Side-1-i
		jumps = append(jumps, jumpBetween(foot, min(foot+lengths[ladders[i]], Side-1), jumps, rng))
		jumps = append(jumps, jumpBetween(head, max(head-lengths[snakes[i]], 0), jumps, rng))
	}
	return jumps
}

// jumpBetween tries a few jumps between two rows, counted from the bottom, and keeps the one that looks best.
func jumpBetween(fromRow, toRow int, existing []Jump, rng *rand.Rand) Jump {
	const tries = 12
	starts, ends := freeCells(fromRow, existing), freeCells(toRow, existing)
	candidates := make([]Jump, tries)
	for i := range candidates {
		candidates[i] = Jump{From: starts[rng.IntN(len(starts))], To: &ends[rng.IntN(len(ends))]}
	}
	return slices.MinFunc(candidates, func(a, b Jump) int {
		return cmp.Compare(clutter(a, existing), clutter(b, existing))
	})
}

func freeCells(row int, existing []Jump) []int {
	var free []int
	for n := row*Side + 1; n <= (row+1)*Side && n < Goal; n++ {
		if !slices.ContainsFunc(existing, func(j Jump) bool { return j.From == n || *j.To == n }) {
			free = append(free, n)
		}
	}
	return free
}

// clutter scores how badly a jump would draw. It is high for one that is nearly horizontal or close to others.
func clutter(jump Jump, existing []Jump) float64 {
	from, to := Place(jump.From), Place(*jump.To)
	slant := float64(from.Col-to.Col) / float64(from.Row-to.Row)
	total := math.Abs(math.Abs(slant) - 0.5)
	x, y := jump.middle()
	for _, other := range existing {
		otherX, otherY := other.middle()
		total += 4 * math.Exp(-math.Hypot(x-otherX, y-otherY))
	}
	return total
}

func (j Jump) middle() (x, y float64) {
	from, to := Place(j.From), Place(*j.To)
	return float64(from.Col+to.Col) / 2, float64(from.Row+to.Row) / 2
}
