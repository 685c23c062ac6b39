package crossword

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"arcade/internal/game/grid"
	"arcade/internal/game/tiles/words"
)

const (
	// A search tries only the few best plays on each board, and gives up after boardsPerSearch boards. Restarting with
	// other random choices finds a crossword sooner than searching on.
	playsPerBoard   = 4
	boardsPerSearch = 30
)

// difficulty says how hard each letter from A to Z is to use. The solver plays difficult letters first.
var difficulty = [26]float32{2, 5, 5, 3, 1, 5, 4, 4, 3, 10, 6, 3, 4, 2, 2, 4, 14, 2, 1, 2, 4, 8, 5, 7, 4, 10}

// Solver builds crosswords from one rack, a word at a time. It is not safe for concurrent use.
type Solver struct {
	rack       string
	vocabulary []string
	sets       []words.Set // the letters of each word
	rng        *rand.Rand
	noise      float32 // the most that is added at random to a play's score in this search
	boardsLeft int
}

// NewSolver returns a solver for a rack. The vocabulary must be sorted, and hold only words that the rack can spell.
func NewSolver(rack string, vocabulary []string, rng *rand.Rand) *Solver {
	sets := make([]words.Set, len(vocabulary))
	for i, word := range vocabulary {
		sets[i] = words.SetOf(word)
	}
	return &Solver{rack: rack, vocabulary: vocabulary, sets: sets, rng: rng}
}

// Solve looks for a crossword that uses the whole rack. It builds on the current board if it can, and otherwise starts
// from an empty one up to restarts times. It returns the board after each word, or nil. Its work is bounded, so it can
// miss a crossword that exists.
func (s *Solver) Solve(current *Board, restarts int) []*Board {
	if s.canBuildOn(current) {
		stages := s.search(current.Centred())
		if stages != nil {
			return stages
		}
	}
	for range restarts {
		stages := s.search(new(Board))
		if stages != nil {
			return stages
		}
	}
	return nil
}

// canBuildOn reports whether a board is one connected crossword of words from the solver's vocabulary.
func (s *Solver) canBuildOn(b *Board) bool {
	runs := b.Runs()
	unknown := func(r Run) bool { return !s.knows(r.Text) }
	return len(runs) > 0 && len(b.Strays()) == 0 && !slices.ContainsFunc(runs, unknown)
}

func (s *Solver) knows(word string) bool {
	_, found := slices.BinarySearch(s.vocabulary, word)
	return found
}

func (s *Solver) search(from *Board) []*Board {
	spare := words.Without(s.rack, from.Letters())
	if spare == "" {
		return []*Board{from}
	}
	s.boardsLeft = boardsPerSearch
	s.noise = 4 / (s.rng.Float32() + 0.05)
	return s.complete(from, spare)
}

// complete searches depth first for the words that use up the spare letters.
func (s *Solver) complete(b *Board, spare string) []*Board {
	if s.boardsLeft == 0 {
		return nil
	}
	s.boardsLeft--
	plays := s.plays(b, spare)
	slices.SortFunc(plays, func(x, y play) int { return cmp.Compare(y.score, x.score) })
	for _, p := range plays[:min(playsPerBoard, len(plays))] {
		next := b.with(p.Run).Centred()
		left := words.Without(s.rack, next.Letters())
		if left == "" {
			return []*Board{next}
		}
		rest := s.complete(next, left)
		if rest != nil {
			return append([]*Board{next}, rest...)
		}
	}
	return nil
}

func (b *Board) with(r Run) *Board {
	next := *b
	for i, c := range r.Cells() {
		next[c.Row][c.Col] = r.Text[i]
	}
	return &next
}

// play is a word that can be added to a board.
type play struct {
	Run
	score float32
}

// anchor is a tile through which a new word may pass in a direction. The cell before it is empty.
type anchor struct {
	cell      grid.Cell
	direction Direction
	letter    byte
	available words.Set // the letters on the board from here to the end of the row or column
}

// plays lists the words that can cross or lengthen what is on the board, or that can start an empty board. A random
// amount is added to each score.
func (s *Solver) plays(b *Board, spare string) []play {
	var plays []play
	stock, inStock := words.CountOf(spare), words.SetOf(spare)
	consider := func(r Run) {
		if score := s.score(b, r, stock); score > 0 {
			plays = append(plays, play{r, score + s.noise*s.rng.Float32()})
		}
	}
	anchors := b.anchors()
	for w, word := range s.vocabulary {
		if len(anchors) == 0 {
			consider(Run{Text: word, Direction: Across})
		}
		if s.sets[w]&inStock == 0 {
			continue
		}
		lacking := s.sets[w] &^ inStock
		for _, a := range anchors {
			if lacking&^a.available != 0 {
				continue
			}
			for i := range len(word) {
				if word[i] == a.letter {
					consider(Run{word, a.direction.Step(a.cell, -i), a.direction})
				}
			}
		}
	}
	return plays
}

func (b *Board) anchors() []anchor {
	var anchors []anchor
	for c, letter := range b.Tiles() {
		for _, d := range []Direction{Across, Down} {
			if b.At(d.Step(c, -1)) != 0 {
				continue
			}
			var line []byte
			for i := range Size {
				line = append(line, b.At(d.Step(c, i)))
			}
			line = slices.DeleteFunc(line, func(letter byte) bool { return letter == 0 })
			anchors = append(anchors, anchor{c, d, letter, words.SetOf(string(line))})
		}
	}
	return anchors
}

// score adds up the difficulty of the letters that a run would take from the stock. It is 0 if the run doesn't fit the
// board or the stock.
func (s *Solver) score(b *Board, r Run, stock words.Count) float32 {
	d, length := r.Direction, len(r.Text)
	if !r.Start.Within(Size, Size) || !d.Step(r.Start, length-1).Within(Size, Size) ||
		b.At(d.Step(r.Start, -1)) != 0 || b.At(d.Step(r.Start, length)) != 0 {
		return 0
	}
	var score float32
	for i := range length {
		c, letter := d.Step(r.Start, i), r.Text[i]
		there := b.At(c)
		if there == letter {
			continue
		}
		if there != 0 {
			return 0
		}
		inStock := stock.Take(letter)
		if !inStock || !s.crossCheck(b, c, letter, d.Turned()) {
			return 0
		}
		score += difficulty[letter-'A']
	}
	return score
}

// crossCheck reports whether a new tile either has no neighbours in a direction, or makes a word with them.
func (s *Solver) crossCheck(b *Board, c grid.Cell, letter byte, d Direction) bool {
	first := c
	for b.At(d.Step(first, -1)) != 0 {
		first = d.Step(first, -1)
	}
	var buffer [Size]byte
	text := b.appendRun(buffer[:0], first, d)
	text = append(text, letter)
	text = b.appendRun(text, d.Step(c, 1), d)
	return len(text) == 1 || s.knows(string(text))
}
