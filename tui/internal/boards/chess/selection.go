package chess

import (
	"fmt"
	"slices"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
)

// selection is the move that a player is in the middle of making with the cursor or the mouse.
type selection struct {
	*layout
	picked    *chess.Square
	promoting *chess.Move // a pawn's move that waits for its piece
	drag      *drag
}

// dropIfStale ends the selection, unless it still makes sense after a change from an earlier position. A piece that
// was picked up during the opponent's turn stays in hand when they move, unless they capture it.
func (s *selection) dropIfStale(before position) {
	moved := s.view.FEN != before.view.FEN
	turnCame := before.scene.MayPremove && s.scene.CanAct && s.scene.Seat == before.scene.Seat
	lost := func(square chess.Square) bool { return s.view.Board[square] != before.view.Board[square] }
	if !s.scene.TakesMoves() || moved && !turnCame || s.picked != nil && lost(*s.picked) ||
		s.promoting != nil && lost(s.promoting.From) {
		s.picked, s.promoting, s.drag = nil, nil, nil
	}
}

// selectSquare handles Enter or a click on a square. It picks up the piece there, puts it back, or moves the piece
// that is already picked there.
func (s *selection) selectSquare(square chess.Square) board.Reply {
	own := s.view.Board[square].Is(s.scene.Seat)
	s.drag = nil
	switch {
	case !s.scene.TakesMoves():
		return board.Say("Wait for your turn.")
	case s.picked == nil && !own && s.scene.Premove != "":
		return board.Reply{Handled: true, Cancel: true}
	case s.picked == nil && !own:
		return board.Say(fmt.Sprintf("Pick one of %s's pieces.", chess.SideName(s.scene.Seat)))
	case s.picked == nil:
		return s.pick(square)
	case s.isPicked(square):
		s.picked = nil
		return board.Handled()
	}
	if _, castles := s.castlingWith(square); !own || castles || s.isTarget(square) {
		return s.moveTo(square)
	}
	return s.pick(square)
}

func (s *selection) pick(square chess.Square) board.Reply {
	if slices.ContainsFunc(s.choices(), func(move chess.Move) bool { return move.From == square }) {
		s.picked = &square
		return board.Handled()
	}
	s.picked = nil
	name := s.view.Board[square].Kind().Name()
	if s.view.Check && s.scene.CanAct {
		return board.Say(fmt.Sprintf("You are in check, and that %s can't end it. Pick another piece.", name))
	}
	return board.Say(fmt.Sprintf("That %s has no move. Pick another piece.", name))
}

// moveTo moves the picked piece. It sends even an illegal move, because the rules give the best explanation of what
// is wrong with it. The piece then stays picked. A premove would get no explanation until too late, so it is not sent.
func (s *selection) moveTo(target chess.Square) board.Reply {
	if king, ok := s.castlingWith(target); ok {
		target = king
	}
	move := chess.Move{From: *s.picked, To: target}
	switch {
	case s.isTarget(target):
		s.picked = nil
		if !slices.Contains(s.choices(), move) {
			s.promoting = &move
			return board.Say(whichPromotion)
		}
	case !s.scene.CanAct:
		s.picked = nil
		return board.Say(fmt.Sprintf("That %s can't reach %s.", s.view.Board[move.From].Kind().Name(), target))
	}
	return board.Play(string(move.UCI()))
}

// castlingWith lets a player castle by putting the king on its rook. It returns the king's real target.
func (s *selection) castlingWith(rook chess.Square) (chess.Square, bool) {
	king := *s.picked
	if s.view.Board[king].Kind() != chess.King || king.File() != 4 || rook.Rank() != king.Rank() {
		return 0, false
	}
	switch rook.File() {
	case 0:
		return king - 2, s.isTarget(king - 2)
	case 7:
		return king + 2, s.isTarget(king + 2)
	default:
		return 0, false
	}
}

// isPicked reports whether the piece on a square is the one that the player has picked up.
func (s *selection) isPicked(square chess.Square) bool {
	return s.picked != nil && *s.picked == square
}

// isTarget reports whether the picked piece may move to a square.
func (s *selection) isTarget(square chess.Square) bool {
	return s.picked != nil && slices.ContainsFunc(s.choices(), func(move chess.Move) bool {
		return move.From == *s.picked && move.To == square
	})
}
