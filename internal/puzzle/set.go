package puzzle

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// Library is all the puzzles that an arcade has, by their game's id. A set is loaded when it is first asked for.
type Library struct {
	Rated map[string]func() *Set
	// Daily has the pools that dailies are drawn from. They share no puzzle with the rated sets.
	Daily map[string]func() *Set
}

// Set is the puzzles of one game. It keeps each as a line of text, which takes a third of the memory that a Puzzle
// does.
// Once it has been filled, any number of goroutines may read it.
type Set struct {
	gameID  string
	entries []entry
}

type entry struct {
	text   string // the id, and then the line
	rating int
}

// NewSet returns an empty set for a game.
func NewSet(gameID string) *Set { return &Set{gameID: gameID} }

// Add puts a puzzle in the set.
func (s *Set) Add(p Puzzle) {
	s.entries = append(s.entries, entry{text: p.ID() + p.Line(), rating: p.Rating})
}

// Game is the id of the puzzles' game.
func (s *Set) Game() string { return s.gameID }

// Len counts the puzzles.
func (s *Set) Len() int { return len(s.entries) }

// Candidates yields every puzzle with its first rating.
func (s *Set) Candidates(yield func(Candidate) bool) {
	for i, e := range s.entries {
		if !yield(Candidate{Index: i, ID: e.text[:idLength], Rating: e.rating}) {
			return
		}
	}
}

// At returns the puzzle that a candidate's Index names.
func (s *Set) At(index int) Puzzle {
	p, _ := ParseLine(s.gameID, s.entries[index].text[idLength:]) // The line was made from a puzzle.
	return p
}

// Line spells a puzzle as "RATING;SETUP;SOLUTION", and then ";NAME=VALUE" for each option. Moves have spaces between
// them.
func (p Puzzle) Line() string {
	fields := []string{strconv.Itoa(p.Rating), joinMoves(p.Setup), joinMoves(p.Solution)}
	for _, option := range p.Options {
		fields = append(fields, option.Name+"="+option.Value)
	}
	return strings.Join(fields, ";")
}

// ParseLine reads what Line wrote. It does not check that the moves are legal.
func ParseLine(gameID, line string) (Puzzle, error) {
	fields := strings.Split(line, ";")
	if len(fields) < 3 {
		return Puzzle{}, errors.New("a puzzle needs a rating, a setup and a solution, with semicolons between")
	}
	rating, err := strconv.Atoi(fields[0])
	if err != nil {
		return Puzzle{}, fmt.Errorf("the rating %q is not a number", fields[0])
	}
	p := Puzzle{Game: gameID, Rating: rating, Setup: SplitMoves(fields[1]), Solution: SplitMoves(fields[2])}
	if len(p.Solution)%2 == 0 {
		return Puzzle{}, errors.New("the solution must begin and end with a move of the solver's")
	}
	for _, field := range fields[3:] {
		name, value, ok := strings.Cut(field, "=")
		if !ok {
			return Puzzle{}, fmt.Errorf("the option %q is not NAME=VALUE", field)
		}
		p.Options = append(p.Options, game.Setting{Name: name, Value: value})
	}
	return p, nil
}

func joinMoves(moves []game.Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}

// SplitMoves cuts a text into moves at its spaces.
func SplitMoves(text string) []game.Move {
	words := strings.Fields(text)
	moves := make([]game.Move, len(words))
	for i, word := range words {
		moves[i] = game.Move(word)
	}
	return moves
}
