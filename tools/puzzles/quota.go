package main

// kind is a class of puzzle.
type kind struct {
	endsGame bool // the solution wins the game, and not just material
	moves    int  // the solver's
}

// quota keeps the easiest kinds of puzzle, which games produce most often, from crowding out the rest.
type quota struct {
	shares map[kind]float64 // the most that a kind may be of all; a kind that is not listed has no limit
	counts map[kind]int
	total  int
}

func newChessQuota() *quota {
	shares := map[kind]float64{
		{endsGame: true, moves: 1}:  0.10,
		{endsGame: false, moves: 1}: 0.10,
		{endsGame: false, moves: 2}: 0.42,
	}
	return &quota{shares: shares, counts: map[kind]int{}}
}

func (q *quota) wants(k kind) bool {
	share, limited := q.shares[k]
	return !limited || float64(q.counts[k]) <= share*float64(q.total)
}

func (q *quota) count(k kind) {
	q.counts[k]++
	q.total++
}
