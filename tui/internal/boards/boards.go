// Package boards is the one list that joins each game to its drawing.
package boards

import (
	"arcade/tui/internal/board"
	"arcade/tui/internal/boards/chess"
	"arcade/tui/internal/boards/connect4"
	"arcade/tui/internal/boards/snakes"
	"arcade/tui/internal/boards/tictactoe"
	"arcade/tui/internal/boards/tiles"
)

type drawing struct {
	construct func() board.Board
	sample    string
}

var drawings = map[string]drawing{
	"chess":     {chess.New, "e4 e5 Nf3 Nc6 Bb5 a6"},
	"connect4":  {connect4.New, "4 4 3 5 5 3 4 2 6 4 3"},
	"cube":      {tictactoe.New, "a1/1 b2/2 d4/1 c3/3 b3/2 a4/4 c2/3"},
	"gomoku":    {tictactoe.NewGomoku, "h7 i7 i9 g7 j8 h9 i8 g8 g9 f7 h8"},
	"snakes":    {snakes.New, "roll roll roll roll roll roll roll roll"},
	"tictactoe": {tictactoe.New, "b2 a1 c1 a3 a2"},
	"tiles":     {tiles.New, ""},
}

// New returns a fresh board for a game, or false if the game has none.
func New(gameID string) (board.Board, bool) {
	d, ok := drawings[gameID]
	if !ok {
		return nil, false
	}
	return d.construct(), true
}

// Sample returns the moves, separated by spaces, that lead to the position in the lobby's preview of a game.
func Sample(gameID string) string { return drawings[gameID].sample }
