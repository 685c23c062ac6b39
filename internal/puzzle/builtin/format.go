package builtin

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/internal/puzzle"
	"arcade/internal/textfile"
)

// Entry is one line of a file.
type Entry struct {
	puzzle.Puzzle
	// Seed identifies the game in which the puzzle was found.
	Seed uint64
}

// String spells the entry without a line's end: the seed, a semicolon and the puzzle's line.
func (e Entry) String() string { return fmt.Sprint(e.Seed, ";", e.Line()) }

// Parse reads a file of one game's puzzles, and skips blank lines. It does not check that the moves are legal.
func Parse(gameID, file string) ([]Entry, error) {
	var entries []Entry
	for i, line := range textfile.Lines([]byte(file)) {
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
	first, rest, _ := strings.Cut(line, ";")
	seed, err := strconv.ParseUint(first, 10, 64)
	if err != nil {
		return Entry{}, fmt.Errorf("the seed %q is not a number", first)
	}
	p, err := puzzle.ParseLine(gameID, rest)
	return Entry{Puzzle: p, Seed: seed}, err
}
