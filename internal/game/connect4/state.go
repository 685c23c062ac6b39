package connect4

import (
	"errors"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/refusal"
)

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
