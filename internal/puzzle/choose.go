package puzzle

import (
	"iter"
	"math"
	"math/rand/v2"
	"time"
)

const (
	// RatingWindow is how much further from a player's rating a puzzle may be than the nearest one is.
	RatingWindow = 300
	// leeway is the same for the choice among those that they have not tried, so that two players seldom get the same.
	leeway = 50
)

// Candidate is a puzzle that could be given to a player.
type Candidate struct {
	Index  int // in its Set
	ID     string
	Rating int       // as play has corrected it
	Tried  time.Time // when the player last began it, or zero
}

// Choose picks one of the nearest candidates that the player has not tried. If they have tried all that are near their
// rating, it picks the one that they tried longest ago. There must be a candidate.
func Choose(candidates iter.Seq[Candidate], rating int, rng *rand.Rand) Candidate {
	distance := func(c Candidate) int { return max(c.Rating-rating, rating-c.Rating) }
	nearest, nearestUntried := math.MaxInt32, math.MaxInt32
	for c := range candidates {
		nearest = min(nearest, distance(c))
		if c.Tried.IsZero() {
			nearestUntried = min(nearestUntried, distance(c))
		}
	}

	var chosen Candidate
	count := 0
	allTried := nearestUntried > nearest+RatingWindow
	for c := range candidates {
		switch {
		case distance(c) > nearest+RatingWindow:
		case allTried && (chosen.Tried.IsZero() || c.Tried.Before(chosen.Tried)):
			chosen = c
		case c.Tried.IsZero() && distance(c) <= nearestUntried+leeway:
			count++
			if rng.IntN(count) == 0 { // This gives each of them the same chance.
				chosen = c
			}
		}
	}
	return chosen
}
