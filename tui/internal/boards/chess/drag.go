package chess

import (
	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
)

// drag is a press of the mouse's button on one of the player's pieces, until the button is released.
type drag struct {
	from  chess.Square
	moved bool // the mouse has left that square

	// undecided is set when a click would not have picked the piece up, as a drag does. The press has then done
	// nothing yet.
	undecided bool
}

// grab handles a press on a square, which may turn out to be a click or a drag.
func (s *selection) grab(square chess.Square) board.Reply {
	s.drag = nil
	recaptures := s.isTarget(square) && s.view.Board[square].Is(s.scene.Seat)
	if s.isPicked(square) || recaptures {
		s.drag = &drag{from: square, undecided: true}
		return board.Handled()
	}
	reply := s.selectSquare(square)
	if s.isPicked(square) {
		s.drag = &drag{from: square}
	}
	return reply
}

// dragTo carries the piece to the square under the mouse.
func (s *selection) dragTo(x, y int) board.Reply {
	cell, ok := s.geometry.At(x, y)
	if s.drag == nil || !ok || cell == s.geometry.Cursor() {
		return board.Reply{}
	}
	from := s.drag.from
	s.picked, s.drag.moved = &from, true
	s.geometry.MoveTo(cell)
	return board.Handled()
}

// dropAt moves the piece to the square under the mouse. Off the board, or back where it came from, it is put back.
func (s *selection) dropAt(x, y int) board.Reply {
	s.dragTo(x, y) // Not every terminal reports the movement.
	held := s.drag
	s.drag = nil
	_, onBoard := s.geometry.At(x, y)
	switch {
	case held == nil, onBoard && !held.moved && !held.undecided:
		return board.Reply{}
	case onBoard && !held.moved:
		return s.selectSquare(held.from)
	}
	reply := board.Handled()
	if onBoard && s.picked != nil && s.cursor() != held.from {
		reply = s.moveTo(s.cursor())
	}
	s.picked = nil
	return reply
}

// carried returns the squares from which and to which a piece is being dragged.
func (s *selection) carried() (from, to chess.Square, ok bool) {
	if s.drag == nil || !s.drag.moved {
		return 0, 0, false
	}
	return s.drag.from, s.cursor(), true
}
