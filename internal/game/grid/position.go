package grid

import "arcade/internal/game"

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

// Mover is the seat that made the last move, of which there must be one.
func (p Position) Mover() game.Seat {
	seat, _ := Owner(p.Board.At(*p.Last))
	return seat
}
