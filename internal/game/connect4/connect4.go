// Package connect4 is the rules of Connect Four, on a board of any size and for up to four players.
package connect4

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/refusal"
)

const maxCols = 12

// Game is Connect Four.
var Game game.Game = rules{}

type rules struct{}

var info = game.Info{
	ID:         "connect4",
	Title:      "Connect Four",
	Summary:    "Drop discs and line up four.",
	Moves:      "a column from 1, like 4",
	MoveNoun:   "column",
	Minutes:    4,
	QuickClock: "3+2",
	MinSeats:   2,
	MaxSeats:   len(symbols),
	Rules: []string{
		"Take turns to drop a disc into a column. It falls to the lowest empty cell.",
		"The first to get four in a row wins: across, down or diagonally. " +
			"If the board fills up with no line, the game is a draw.",
		"A new table can have another size of board, another length of line, and up to four players.",
	},
	Options: []game.Option{
		{
			Name: "cols", Label: "Columns", Help: "How wide the board is.",
			Type: game.Number, Min: 4, Max: maxCols, Default: "7",
		},
		{
			Name: "rows", Label: "Rows", Help: "How tall the board is.",
			Type: game.Number, Min: 4, Max: 10, Default: "6",
		},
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
		return nil, game.BadOption("A line of %d does not fit %d columns and %d rows. Set line to %d or less.",
			line, cols, rows, longest)
	}
	return state{grid.NewPosition(cols, rows, 1, line, seats)}, nil
}

type state struct{ grid.Position }

// Move spells the move that drops a disc into a column, counted from 0.
func Move(col int) game.Move { return game.Move(strconv.Itoa(col + 1)) }

func (s state) Check(_ game.Seat, typed string) (game.Move, error) {
	cols, _, _ := s.Board.Size()
	typed = strings.TrimSpace(typed)
	number, err := strconv.Atoi(typed)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return "", game.Illegal("There is no column %s. Choose 1 to %d.", refusal.Quote(typed), cols)
	case err != nil:
		return "", game.Unreadable("%s is not a column. Type a number from 1 to %d.", refusal.Quote(typed), cols)
	case number < 1 || number > cols:
		return "", game.Illegal("There is no column %d. Choose 1 to %d.", number, cols)
	case s.Board[0][0][number-1] != grid.Empty:
		return "", game.Illegal("Column %d is full. Choose another.", number)
	}
	return Move(number - 1), nil
}

func (s state) Apply(seat game.Seat, move game.Move) game.State {
	number, _ := strconv.Atoi(string(move))
	landing := grid.At(number-1, len(s.Board[0])-1, 0)
	for s.Board.At(landing) != grid.Empty {
		landing.Row--
	}
	return state{s.Place(seat, landing)}
}

func (s state) Legal(game.Seat) []game.Move {
	var legal []game.Move
	for col, mark := range s.Board[0][0] {
		if mark == grid.Empty {
			legal = append(legal, Move(col))
		}
	}
	return legal
}

func (s state) View(game.Seat) game.View { return View{Rows: s.Board[0], Summary: s.Summary()} }

func (s state) Caption() game.Caption {
	if s.Last == nil {
		return game.Caption{}
	}
	move := string(Move(s.Last.Col))
	return game.Caption{By: s.Mover(), Short: move, Words: "drops a disc in column " + move}
}

func (s state) Retire(seat game.Seat) game.State { return state{s.Without(seat)} }
