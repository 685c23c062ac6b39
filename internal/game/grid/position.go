package grid

import (
	"slices"

	"arcade/internal/game"
)

// Position is one moment of a game in which seats take turns to mark a cell, and the first to make a line wins.
// A game's state embeds it and adds which cells may be marked and how they are spelled.
type Position struct {
	Board Board
	Last  *Point // nil before the first move

	line     int
	free     int
	rotation game.Rotation
	winning  []Point
}

// NewPosition starts a game on an empty board.
func NewPosition(cols, rows, layers, line, seats int) Position {
	return Position{
		Board:    newBoard(cols, rows, layers),
		line:     line,
		free:     cols * rows * layers,
		rotation: game.NewRotation(seats),
	}
}

// Place marks an empty cell and passes the turn on.
func (p Position) Place(seat game.Seat, at Point) Position {
	p.Board, p.Last = p.Board.With(at, Mark(seat)), &at
	p.winning = p.Board.lineThrough(at, p.line)
	p.rotation = p.rotation.Next()
	p.free--
	return p
}

// Without takes a seat out of the game. Its marks stay.
func (p Position) Without(seat game.Seat) Position {
	p.rotation = p.rotation.Retire(seat)
	return p
}

// ToAct is the seat whose turn it is, until the game is over.
func (p Position) ToAct() []game.Seat {
	if _, over := p.Outcome(); over {
		return nil
	}
	return []game.Seat{p.rotation.Turn()}
}

// Outcome is a win for whoever has just made a line, or a draw on a full board.
func (p Position) Outcome() (game.Outcome, bool) {
	switch {
	case p.winning != nil:
		return game.Win(p.Mover(), game.Line), true
	case p.free == 0:
		return game.Draw(game.Full), true
	}
	return game.Outcome{}, false
}

// Mover is the seat that made the last move. It must not be called before the first.
func (p Position) Mover() game.Seat {
	seat, _ := Owner(p.Board.At(*p.Last))
	return seat
}

// Summary is the part of a view that every grid game has besides its board.
type Summary struct {
	Line    int         `json:"line"` // how many in a row win
	Seats   int         `json:"seats"`
	Retired []game.Seat `json:"retired,omitempty"`
	Last    *Point      `json:"last,omitempty"`
	Winning []Point     `json:"winning,omitempty"`
}

// Summary describes the position for a view.
func (p Position) Summary() Summary {
	s := Summary{Line: p.line, Seats: p.rotation.Seats(), Last: p.Last, Winning: p.winning}
	for seat := range game.Seat(s.Seats) {
		if p.rotation.Retired(seat) {
			s.Retired = append(s.Retired, seat)
		}
	}
	return s
}

// Order lists the seats that still play, in the order of their turns from first.
func (s Summary) Order(first game.Seat) []game.Seat {
	var order []game.Seat
	for i := range game.Seat(s.Seats) {
		if seat := (first + i) % game.Seat(s.Seats); !slices.Contains(s.Retired, seat) {
			order = append(order, seat)
		}
	}
	return order
}

// Symbol is how a mark is written in a board of text.
func Symbol(mark byte, symbols []string) string {
	if seat, taken := Owner(mark); taken {
		return symbols[seat]
	}
	return string(Empty)
}
