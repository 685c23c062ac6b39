package builtin

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/puzzle"
)

// Format writes a puzzle as a line of a file, without the line's end: "RATING;SETUP;SOLUTION", and then ";NAME=VALUE"
// for each option. Moves have spaces between them.
func Format(p puzzle.Puzzle) string {
	fields := []string{strconv.Itoa(p.Rating), formatMoves(p.Setup), formatMoves(p.Solution)}
	for _, option := range p.Options {
		fields = append(fields, option.Name+"="+option.Value)
	}
	return strings.Join(fields, ";")
}

// Parse reads a file of one game's puzzles, and skips blank lines. It does not check that the moves are legal.
func Parse(gameID, file string) ([]puzzle.Puzzle, error) {
	var puzzles []puzzle.Puzzle
	for i, line := range strings.Split(file, "\n") {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		p, err := parseLine(gameID, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parseLine(gameID, line string) (puzzle.Puzzle, error) {
	fields := strings.Split(line, ";")
	if len(fields) < 3 {
		return puzzle.Puzzle{}, errors.New("a puzzle needs a rating, a setup and a solution, with semicolons between")
	}
	rating, err := strconv.Atoi(fields[0])
	if err != nil {
		return puzzle.Puzzle{}, fmt.Errorf("the rating %q is not a number", fields[0])
	}
	p := puzzle.Puzzle{Game: gameID, Rating: rating, Setup: parseMoves(fields[1]), Solution: parseMoves(fields[2])}
	if len(p.Solution)%2 == 0 {
		return puzzle.Puzzle{}, errors.New("the solution must begin and end with a move of the solver's")
	}
	for _, field := range fields[3:] {
		name, value, ok := strings.Cut(field, "=")
		if !ok {
			return puzzle.Puzzle{}, fmt.Errorf("the option %q is not NAME=VALUE", field)
		}
		p.Options = append(p.Options, game.Setting{Name: name, Value: value})
	}
	return p, nil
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
