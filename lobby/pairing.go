package lobby

import (
	"cmp"
	"slices"
	"time"

	"arcade/internal/rating"
	"arcade/internal/store"
)

// A seek at first takes an opponent whose rating is within nearRating of its own.
// That range grows by widening for each second that the seek has waited.
const (
	nearRating = 200
	widening   = 150
)

// nextPair pairs seeks, the oldest first, until it comes to a pair whose later seek is this node's.
// The rest are left to their own nodes, so that two seldom race for one.
func nextPair(waiting []store.Seek, isOwn func(store.Seek) bool) (first, second store.Seek, found bool) {
	for rest := slices.Clone(waiting); len(rest) > 1; {
		first, rest = rest[0], rest[1:]
		if i := closest(first, rest); i >= 0 && isOwn(rest[i]) {
			return first, rest[i], true
		} else if i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return first, second, false
}

// closest is the index of the best opponent that a seek will take by now, or -1.
func closest(s store.Seek, others []store.Seek) int {
	best, reach := -1, nearRating+widening*int(time.Since(s.Since)/time.Second)
	for i, other := range others {
		sameTerms := other.Game == s.Game && other.Clock == s.Clock && other.Seat.Program == s.Seat.Program
		fits := sameTerms && other.Seat.Player != s.Seat.Player && ratingGap(s, other) <= reach
		if fits && (best < 0 || ratingGap(s, other) < ratingGap(s, others[best])) {
			best = i
		}
	}
	return best
}

// ratingGap takes someone with no rating for a newcomer.
func ratingGap(s, other store.Seek) int {
	newcomer := int(rating.Initial().Value)
	a, b := cmp.Or(s.Seat.Rating, newcomer), cmp.Or(other.Seat.Rating, newcomer)
	return max(a-b, b-a)
}
