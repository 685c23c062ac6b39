package puzzle

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	// NearBy is how far from a player's rating a puzzle may be.
	NearBy = 300
	// shortlist is how many of the nearest puzzles the choice is made among, so that two players seldom get the same.
	shortlist = 20
)

// Candidate is a puzzle that could be given to a player.
type Candidate struct {
	Index  int // in its Set
	ID     string
	Rating int       // as play has corrected it
	Tried  time.Time // when the player last began it, or zero
}

// Choose picks one of the nearest candidates that the player has not tried. If they have tried all that are near their
// rating, it picks the one that they tried longest ago. There must be a candidate, and the slice is reordered.
func Choose(candidates []Candidate, rating int, rng *rand.Rand) Candidate {
	distance := func(c Candidate) int { return max(c.Rating-rating, rating-c.Rating) }
	rng.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(distance(a), distance(b)) })

	// For a player who is beyond either end of the set, the puzzles at that end count as near.
	near := candidates
	isFar := func(c Candidate) bool { return distance(c) > distance(candidates[0])+NearBy }
	if firstFar := slices.IndexFunc(candidates, isFar); firstFar >= 0 {
		near = candidates[:firstFar]
	}
	untried := slices.DeleteFunc(slices.Clone(near), func(c Candidate) bool { return !c.Tried.IsZero() })
	if len(untried) > 0 {
		return untried[rng.IntN(min(len(untried), shortlist))]
	}
	return slices.MinFunc(near, func(a, b Candidate) int { return a.Tried.Compare(b.Tried) })
}
