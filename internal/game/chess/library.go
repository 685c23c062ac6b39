package chess

import (
	lib "github.com/corentings/chess/v2"

	"arcade/internal/game"
)

// This file converts between the chess library's types and this package's. Both number the squares in the same way.

func boardOf(position *lib.Position) Board {
	var board Board
	for square := range board {
		if piece := position.Board().Piece(lib.Square(square)); piece != lib.NoPiece {
			board[square] = kindOf(piece.Type()).Of(seatOf(piece.Color()))
		}
	}
	return board
}

// legalMoves lists a position's moves. Doing so fills the library's cache of them, after which the library only reads
// the position, so it is safe to share between goroutines.
func legalMoves(position *lib.Position) []Move {
	valid := position.ValidMoves()
	moves := make([]Move, len(valid))
	for i := range valid {
		moves[i] = moveOf(&valid[i])
	}
	return moves
}

// decode turns a legal move into the library's, which carries the position after it.
func decode(position *lib.Position, move game.Move) *lib.Move {
	decoded, err := lib.UCINotation{}.Decode(position, string(move))
	if err != nil {
		panic(err) // Only moves that have been checked come here.
	}
	return decoded
}

func (s *state) san(move Move) string {
	return lib.AlgebraicNotation{}.Encode(s.position, decode(s.position, move.UCI()))
}

func moveOf(move *lib.Move) Move {
	return Move{From: Square(move.S1()), To: Square(move.S2()), Promotion: kindOf(move.Promo())}
}

func kindOf(kind lib.PieceType) Kind {
	if kind == lib.NoPieceType {
		return 0
	}
	return Piece(kind.String()[0]).Kind()
}

func seatOf(colour lib.Color) game.Seat {
	if colour == lib.White {
		return White
	}
	return Black
}
