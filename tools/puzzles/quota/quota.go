// Package quota keeps the kinds of puzzle that games produce most often from crowding out the rest.
package quota

// slack is how many of a kind are wanted beyond its share, so that a run does not stall at its start.
const slack = 5

// Quota counts the puzzles that have been found, by their kind.
type Quota[Kind comparable] struct {
	shares map[Kind]float64
	counts map[Kind]int
	total  int
}

// New takes the largest share of all puzzles that each kind may have. A kind that is not listed has no limit.
func New[Kind comparable](shares map[Kind]float64) *Quota[Kind] {
	return &Quota[Kind]{shares: shares, counts: map[Kind]int{}}
}

// Wants reports whether there is room for another puzzle of a kind.
func (q *Quota[Kind]) Wants(kind Kind) bool {
	share, limited := q.shares[kind]
	return !limited || float64(q.counts[kind]) < share*float64(q.total)+slack
}

// Add counts a puzzle.
func (q *Quota[Kind]) Add(kind Kind) {
	q.counts[kind]++
	q.total++
}
