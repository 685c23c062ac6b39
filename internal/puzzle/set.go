package puzzle

// Library is all the puzzles that an arcade has, by their game's id. A set is loaded when it is first asked for.
type Library struct {
	Rated map[string]func() *Set
	// Daily has the pools that dailies are drawn from. They share no puzzle with the rated sets.
	Daily map[string]func() *Set
}

// Set is the puzzles of one game. It never changes.
type Set struct {
	puzzles []Puzzle
	ids     []string
}

// NewSet makes a set of some puzzles.
func NewSet(puzzles []Puzzle) *Set {
	s := &Set{puzzles: puzzles, ids: make([]string, len(puzzles))}
	for i, p := range puzzles {
		s.ids[i] = p.ID()
	}
	return s
}

// Candidates lists every puzzle with its first rating, in a slice that the caller may change.
func (s *Set) Candidates() []Candidate {
	candidates := make([]Candidate, len(s.puzzles))
	for i, p := range s.puzzles {
		candidates[i] = Candidate{Index: i, ID: s.ids[i], Rating: p.Rating}
	}
	return candidates
}

// At returns the puzzle that a candidate's Index names.
func (s *Set) At(index int) Puzzle { return s.puzzles[index] }
