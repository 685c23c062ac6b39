package chess

import (
	"fmt"
	"slices"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
)

// selectSquare handles Enter or a click on a square. It picks up the piece there, puts it back, or moves the piece
// that is already picked there.
func (b *chessboard) selectSquare(square chess.Square) board.Reply {
	own := b.view.Board[square].Is(b.scene.Seat)
	b.drag = nil
	switch {
	case !b.scene.TakesMoves():
		return board.Say("Wait for your turn.")
	case b.picked == nil && !own && b.scene.Premove != "":
		return board.Reply{Handled: true, Cancel: true}
	case b.picked == nil && !own:
		return board.Say(fmt.Sprintf("Pick one of %s's pieces.", chess.SideName(b.scene.Seat)))
	case b.picked == nil:
		return b.pick(square)
	case b.isPicked(square):
		b.picked = nil
		return board.Handled()
	}
	if _, castles := b.castlingWith(square); !own || castles || b.isTarget(square) {
		return b.moveTo(square)
	}
	return b.pick(square)
}

// choices lists the moves that the player may make now, or else those that they may premove.
func (b *chessboard) choices() []chess.Move {
	switch {
	case !b.scene.TakesMoves():
		return nil
	case b.scene.CanAct:
		return b.view.Legal
	case b.premoves == nil:
		b.premoves = b.view.Board.Premoves(b.scene.Seat)
	}
	return b.premoves
}

func (b *chessboard) pick(square chess.Square) board.Reply {
	if slices.ContainsFunc(b.choices(), func(move chess.Move) bool { return move.From == square }) {
		b.picked = &square
		return board.Handled()
	}
	b.picked = nil
	name := b.view.Board[square].Kind().Name()
	if b.view.Check && b.scene.CanAct {
		return board.Say(fmt.Sprintf("You are in check, and that %s can't end it. Pick another piece.", name))
	}
	return board.Say(fmt.Sprintf("That %s has no move. Pick another piece.", name))
}

// moveTo moves the picked piece. It sends even an illegal move, because the rules give the best explanation of what
// is wrong with it. The piece then stays picked. A premove would get no explanation until too late, so it is not sent.
func (b *chessboard) moveTo(target chess.Square) board.Reply {
	if king, ok := b.castlingWith(target); ok {
		target = king
	}
	move := chess.Move{From: *b.picked, To: target}
	switch {
	case b.isTarget(target):
		b.picked = nil
		if !slices.Contains(b.choices(), move) {
			b.promoting = &move
			return board.Say(whichPromotion)
		}
	case !b.scene.CanAct:
		b.picked = nil
		return board.Say(fmt.Sprintf("That %s can't reach %s.", b.view.Board[move.From].Kind().Name(), target))
	}
	return board.Play(string(move.UCI()))
}

// castlingWith lets a player castle by putting the king on its rook. It returns the king's real target.
func (b *chessboard) castlingWith(rook chess.Square) (chess.Square, bool) {
	king := *b.picked
	if b.view.Board[king].Kind() != chess.King || king.File() != 4 || rook.Rank() != king.Rank() {
		return 0, false
	}
	switch rook.File() {
	case 0:
		return king - 2, b.isTarget(king - 2)
	case 7:
		return king + 2, b.isTarget(king + 2)
	default:
		return 0, false
	}
}

// isPicked reports whether the piece on a square is the one that the player has picked up.
func (b *chessboard) isPicked(square chess.Square) bool {
	return b.picked != nil && *b.picked == square
}

// isTarget reports whether the picked piece may move to a square.
func (b *chessboard) isTarget(square chess.Square) bool {
	return b.picked != nil && slices.ContainsFunc(b.choices(), func(move chess.Move) bool {
		return move.From == *b.picked && move.To == square
	})
}
