package builtin

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/puzzle"
)

// Entry is one line of a file.
type Entry struct {
	puzzle.Puzzle
	// Seed identifies the game in which the puzzle was found.
	Seed uint64
}

// String spells the entry without a line's end: "SEED;RATING;SETUP;SOLUTION", and then ";NAME=VALUE" for each option.
// Moves have spaces between them.
func (e Entry) String() string {
	line := fmt.Sprintf("%d;%d;%s;%s", e.Seed, e.Rating, formatMoves(e.Setup), formatMoves(e.Solution))
	for _, option := range e.Options {
		line += ";" + option.Name + "=" + option.Value
	}
	return line
}

// Parse reads a file of one game's puzzles, and skips blank lines. It does not check that the moves are legal.
func Parse(gameID, file string) ([]Entry, error) {
	var entries []Entry
	for i, line := range strings.Split(strings.TrimPrefix(file, "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		entry, err := parseLine(gameID, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

func parseLine(gameID, line string) (Entry, error) {
	fields := strings.Split(line, ";")
	if len(fields) < 4 {
		return Entry{}, errors.New("a puzzle needs a seed, a rating, a setup and a solution, with semicolons between")
	}
	seed, err := strconv.ParseUint(fields[0], 10, 64)
	if err != nil {
		return Entry{}, fmt.Errorf("the seed %q is not a number", fields[0])
	}
	rating, err := strconv.Atoi(fields[1])
	if err != nil {
		return Entry{}, fmt.Errorf("the rating %q is not a number", fields[1])
	}
	p := puzzle.Puzzle{Game: gameID, Rating: rating, Setup: parseMoves(fields[2]), Solution: parseMoves(fields[3])}
	if len(p.Solution)%2 == 0 {
		return Entry{}, errors.New("the solution must begin and end with a move of the solver's")
	}
	for _, field := range fields[4:] {
		name, value, ok := strings.Cut(field, "=")
		if !ok {
			return Entry{}, fmt.Errorf("the option %q is not NAME=VALUE", field)
		}
		p.Options = append(p.Options, game.Setting{Name: name, Value: value})
	}
	return Entry{Puzzle: p, Seed: seed}, nil
}

func formatMoves(moves []game.Move) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, " ")
}

func parseMoves(text string) []game.Move {
	words := strings.Fields(text)
	moves := make([]game.Move, len(words))
	for i, word := range words {
		moves[i] = game.Move(word)
	}
	return moves
}
