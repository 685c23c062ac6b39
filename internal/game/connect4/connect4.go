// Package connect4 is the rules of Connect Four, on a board of any size and for up to four players.
package connect4

import (
	"arcade/internal/game"
	"arcade/internal/game/grid"
)

const maxCols = 12

// Game is Connect Four.
var Game game.Game = rules{}

type rules struct{}

var info = game.Info{
	ID: "connect4", Title: "Connect Four", Summary: "Drop discs and line up four.",
	Moves: "a column from 1, like 4", Minutes: 4, QuickClock: "3+2", MinSeats: 2, MaxSeats: len(symbols),
	Rules: []string{
		"Take turns to drop a disc into a column. It falls to the lowest empty cell.",
		"The first to get four in a row wins: across, down or diagonally. If the board fills up with no line, the game is a draw.",
		"A new table can have another size of board, another length of line, and up to four players.",
	},
	Options: []game.Option{
		{Name: "cols", Label: "Columns", Help: "How wide the board is.", Type: game.Number, Min: 4, Max: maxCols, Default: "7"},
		{Name: "rows", Label: "Rows", Help: "How tall the board is.", Type: game.Number, Min: 4, Max: 10, Default: "6"},
		{
			Name: "line", Label: "Line", Help: "How many in a row win; at most the longer side.",
			Type: game.Number, Min: 3, Max: maxCols, Default: "4",
		},
	},
}

func (rules) Info() game.Info { return info }

func (rules) Start(seats int, o game.Options) (game.State, error) {
	cols, rows, line := o.Number("cols"), o.Number("rows"), o.Number("line")
	if longest := max(cols, rows); line > longest {
		return nil, game.BadOption("A line of %d does not fit %d columns and %d rows. Set line to %d or less.", line, cols, rows, longest)
	}
	return state{grid.NewPosition(cols, rows, 1, line, seats)}, nil
}
