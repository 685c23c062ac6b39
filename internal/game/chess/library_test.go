package chess_test

import (
	"strings"
	"testing"

	lib "github.com/corentings/chess/v2"
	"github.com/stretchr/testify/assert"
)

// libraryReads is readFile by the library's own reader of PGN.
func libraryReads(file string) (games []string) {
	for scanner := lib.NewScanner(strings.NewReader(file)); scanner.HasNext(); {
		read, err := scanner.ParseNext()
		if err != nil {
			games = append(games, err.Error())
			continue
		}
		var moves []string
		for _, move := range read.Moves() {
			moves = append(moves, move.String())
		}
		games = append(games, strings.Join(moves, " "))
	}
	return games
}

func TestTheLibrarysReaderAgreesOnTidyFiles(t *testing.T) {
	const tidy = "[Event \"a\"]\n\n1. e4 { best } e5 (1... c5 2. Nf3) 2. Nf3 $1 Nc6 3. Bc4 Nf6 4. O-O 1-0\n\n" +
		"[Event \"b\"]\n[FEN \"6k1/4P3/8/8/8/8/8/4K3 w - - 0 1\"]\n\n1. e8=N Kf8 1/2-1/2\n"
	assert.Len(t, readFile(tidy), 2)
	assert.Equal(t, libraryReads(tidy), readFile(tidy))
}

// When this fails, the library has learnt to read something, and there is one reason fewer for a reader of our own.
func TestTheLibrarysReaderMisreadsWhatPeopleSave(t *testing.T) {
	const tags = "[Event \"a\"]\n\n"
	for file, want := range map[string][]string{
		tags + "1. e4 e5\n\n" + tags + "1. d4 d5\n":               {"e2e4 e7e5", "d2d4 d7d5"},
		"1. e4 e5 1-0\n\n1. d4 d5 0-1\n":                          {"e2e4 e7e5", "d2d4 d7d5"},
		"1. e4 { [%clk 0:03:00] } e5 *":                           {"e2e4 e7e5"},
		tags + "1. e4 ; not d5\ne5 *":                             {"e2e4 e7e5"},
		tags + "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. 0-0 *":          {"e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1"},
		tags + "1. e4 {" + strings.Repeat("long ", 14000) + "} *": {"e2e4"},
	} {
		assert.Equal(t, want, readFile(file), "%.60q", file)
		assert.NotEqual(t, want, libraryReads(file), "%.60q", file)
	}
}
