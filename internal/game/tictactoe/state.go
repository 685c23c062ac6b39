package tictactoe

import (
	"regexp"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/refusal"
)

type state struct {
	grid.Position
	symbols []string
	stones  bool
}

func (s state) Check(_ game.Seat, typed string) (game.Move, error) {
	p, err := findPoint(s.Board, typed)
	if err != nil {
		return "", err
	}
	move := formatMove(p, s.cube())
	if owner, taken := grid.Owner(s.Board.At(p)); taken {
		return "", game.Illegal("%s is taken by %s. Choose an empty cell.", move, symbolName(s.symbols[owner], s.stones))
	}
	return move, nil
}

// findPoint reads a typed cell, and refuses one that is not on the board.
func findPoint(board grid.Board, typed string) (grid.Point, error) {
	size, _, layers := board.Size()
	p, ok := parseMove(typed, layers > 1)
	if !ok && size == numberedSize && layers == 1 {
		p, ok = parseNumber(typed)
	}
	switch {
	case !ok:
		return p, unreadable(typed, layers > 1)
	case p.Col < 0 || p.Col >= size:
		return p, game.Illegal("That column is off the board. Choose a to %s, or 1 to %d.", grid.ColumnName(size-1), size)
	case p.Row < 0 || p.Row >= size:
		return p, game.Illegal("There is no row %d. Choose 1 to %d.", p.Row+1, size)
	case !board.Has(p):
		return p, game.Illegal("There is no layer %d. Choose 1 to %d.", p.Layer+1, size)
	}
	return p, nil
}

func unreadable(typed string, cube bool) error {
	quoted := refusal.Quote(strings.TrimSpace(typed))
	if cube {
		return game.Unreadable("%s is not a cell. Type a column, a row and a layer, like b2/3.", quoted)
	}
	return game.Unreadable("%s is not a cell. Type a column and a row, like b2 or 2,2.", quoted)
}

func (s state) Apply(seat game.Seat, move game.Move) game.State {
	p, _ := parseMove(string(move), s.cube())
	return state{s.Place(seat, p), s.symbols, s.stones}
}

func (s state) Legal(game.Seat) []game.Move {
	var legal []game.Move
	for p, mark := range s.Board.All {
		if mark == grid.Empty {
			legal = append(legal, formatMove(p, s.cube()))
		}
	}
	return legal
}

func (s state) View(game.Seat) game.View {
	v := View{Symbols: s.symbols, Summary: s.Summary()}
	if s.cube() {
		v.Layers = s.Board
	} else {
		v.Rows = s.Board[0]
	}
	return v
}

func (s state) Caption() game.Caption {
	if s.Last == nil {
		return game.Caption{}
	}
	move := string(formatMove(*s.Last, s.cube()))
	return game.Caption{By: s.Mover(), Short: move, Words: "plays " + move}
}

func (s state) Retire(seat game.Seat) game.State { return state{s.Without(seat), s.symbols, s.stones} }

func (s state) cube() bool { return len(s.Board) > 1 }

// formatMove writes a point as "b2", or in a cube as "b2/3".
func formatMove(p grid.Point, cube bool) game.Move {
	if cube {
		return game.Move(p.String() + "/" + strconv.Itoa(p.Layer+1))
	}
	return game.Move(p.String())
}

var cellAndLayer = regexp.MustCompile(`^(.*\d)\s*[/,\s]\s*(-?\d{1,9})\s*$`)

// parseMove reads a cell, which in a cube is followed by its layer. The point may be off the board.
func parseMove(typed string, cube bool) (grid.Point, bool) {
	layer := 1
	if cube {
		parts := cellAndLayer.FindStringSubmatch(typed)
		if parts == nil {
			return grid.Point{}, false
		}
		typed = parts[1]
		layer, _ = strconv.Atoi(parts[2]) // The pattern has checked that it is a number.
	}
	cell, ok := grid.ParseCell(typed)
	return grid.Point{Cell: cell, Layer: layer - 1}, ok
}

// numberedSize is the size of the board whose cells can be played by a digit.
const numberedSize = 3

// parseNumber reads a digit from 1 to 9 as a cell, counted in reading order like the keys of a telephone.
func parseNumber(typed string) (grid.Point, bool) {
	typed = strings.TrimSpace(typed)
	if len(typed) != 1 || typed[0] < '1' || typed[0] > '9' {
		return grid.Point{}, false
	}
	index := int(typed[0] - '1')
	return grid.At(index%numberedSize, index/numberedSize, 0), true
}
