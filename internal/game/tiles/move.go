package tiles

import (
	"fmt"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tiles/crossword"
)

// The first word of each move. The last two are Chance's.
const (
	verbPlace  = "place"
	verbRemove = "remove"
	verbClear  = "clear"
	verbShift  = "shift"
	verbLay    = "lay"
	verbGo     = "go"
	verbDeal   = "deal"
	verbLapse  = "lapse"
)

const movesHelp = "place c4 T, remove c4, shift left, clear, go, or rows to lay out and call, like go CAT/..O/..P"

// These moves take no arguments.
const (
	Clear game.Move = verbClear // takes every tile back
	Go    game.Move = verbGo    // claims that the crossword is complete
)

// Place is the move that puts a tile on a cell, in place of any that is there.
func Place(c grid.Cell, letter byte) game.Move {
	return game.Move(fmt.Sprintf("%s %s %c", verbPlace, c, letter))
}

// Remove is the move that takes a tile back.
func Remove(c grid.Cell) game.Move { return joinMove(verbRemove, c.String()) }

// Shift is the move that slides the whole crossword one cell left, right, up or down.
func Shift(direction string) game.Move { return joinMove(verbShift, direction) }

// Lay is the move that replaces the whole board.
func Lay(b *crossword.Board) game.Move { return joinMove(verbLay, b.String()) }

// GoWith is the move that replaces the whole board and then calls go.
func GoWith(b *crossword.Board) game.Move { return joinMove(verbGo, b.String()) }

func joinMove(verb, rest string) game.Move { return game.Move(verb + " " + rest) }

func splitMove(move game.Move) (verb, rest string) {
	verb, rest, _ = strings.Cut(string(move), " ")
	return verb, rest
}

// shiftOffsets gives the columns and rows by which each direction of shift moves the tiles.
var shiftOffsets = map[string]grid.Cell{"left": {Col: -1}, "right": {Col: 1}, "up": {Row: -1}, "down": {Row: 1}}

// boardAfter returns the board after a player's canonical move. It leaves b unchanged.
func boardAfter(b *crossword.Board, move game.Move) *crossword.Board {
	switch verb, rest := splitMove(move); {
	case verb == verbClear:
		return new(crossword.Board)
	case verb == verbShift:
		b, _ = b.Shifted(shiftOffsets[rest].Col, shiftOffsets[rest].Row)
	case verb == verbPlace || verb == verbRemove:
		name, letter, _ := strings.Cut(rest, " ")
		c, _ := grid.ParseCell(name)
		next := *b
		next[c.Row][c.Col] = 0
		if verb == verbPlace {
			next[c.Row][c.Col] = letter[0]
		}
		return &next
	case rest != "":
		b, _ = crossword.Parse(rest)
	}
	return b
}

// Legal lists the moves that take tiles back, and one place for each tile. There are too many to list all.
func (s state) Legal(seat game.Seat) []game.Move {
	moves := []game.Move{Clear}
	hand := s.hand(seat)
	for c := range hand.Board.Tiles() {
		moves = append(moves, Remove(c))
	}
	for col, letter := range []byte(hand.Spare) {
		moves = append(moves, Place(grid.Cell{Col: col}, letter))
	}
	return moves
}
