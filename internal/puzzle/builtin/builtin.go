// Package builtin has the puzzles that come with the arcade. The program in tools/puzzles makes its files.
package builtin

import (
	_ "embed" // The files are embedded as strings, which take no memory until they are read.
	"fmt"
	"sync"

	"arcade/internal/puzzle"
)

var (
	//go:embed chess.txt
	chess string
	//go:embed chess-daily.txt
	chessDaily string
	//go:embed connect4.txt
	connect4 string
	//go:embed connect4-daily.txt
	connect4Daily string
	//go:embed gomoku.txt
	gomoku string
)

// Library returns the built-in puzzles. Each set is parsed when it is first asked for. The caller may change the maps.
func Library() puzzle.Library {
	return puzzle.Library{
		Rated: map[string]func() *puzzle.Set{
			"chess":    onFirstUse("chess", chess),
			"connect4": onFirstUse("connect4", connect4),
			"gomoku":   onFirstUse("gomoku", gomoku),
		},
		Daily: map[string]func() *puzzle.Set{
			"chess":    onFirstUse("chess", chessDaily),
			"connect4": onFirstUse("connect4", connect4Daily),
		},
	}
}

func onFirstUse(gameID, file string) func() *puzzle.Set {
	return sync.OnceValue(func() *puzzle.Set {
		entries, err := Parse(gameID, file)
		if err != nil {
			// The files are part of the program, and the tests parse them all.
			panic(fmt.Sprintf("the built-in %s puzzles: %v", gameID, err))
		}
		set := puzzle.NewSet(gameID)
		for _, entry := range entries {
			set.Add(entry.Puzzle)
		}
		return set
	})
}
