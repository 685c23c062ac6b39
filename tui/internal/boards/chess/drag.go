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
func (b *chessboard) grab(square chess.Square) board.Reply {
	b.drag = nil
	recaptures := b.isTarget(square) && b.view.Board[square].Is(b.scene.Seat)
	if b.isPicked(square) || recaptures {
		b.drag = &drag{from: square, undecided: true}
		return board.Handled()
	}
	reply := b.selectSquare(square)
	if b.isPicked(square) {
		b.drag = &drag{from: square}
	}
	return reply
}

// Drag carries the piece to the square under the mouse.
func (b *chessboard) Drag(x, y int) board.Reply {
	cell, ok := b.geometry.At(x, y)
	if b.drag == nil || !ok || cell == b.geometry.Cursor() {
		return board.Reply{}
	}
	from := b.drag.from
	b.picked, b.drag.moved = &from, true
	b.geometry.MoveTo(cell)
	return board.Handled()
}

// Drop moves the piece to the square under the mouse. Off the board, or back where it came from, it is put back.
func (b *chessboard) Drop(x, y int) board.Reply {
	b.Drag(x, y) // Not every terminal reports the movement.
	held := b.drag
	b.drag = nil
	_, onBoard := b.geometry.At(x, y)
	switch {
	case held == nil, onBoard && !held.moved && !held.undecided:
		return board.Reply{}
	case onBoard && !held.moved:
		return b.selectSquare(held.from)
	}
	reply := board.Handled()
	if onBoard && b.picked != nil && b.cursor() != held.from {
		reply = b.moveTo(b.cursor())
	}
	b.picked = nil
	return reply
}

// carried returns the squares from which and to which a piece is being dragged.
func (b *chessboard) carried() (from, to chess.Square, ok bool) {
	if b.drag == nil || !b.drag.moved {
		return 0, 0, false
	}
	return b.drag.from, b.cursor(), true
}
