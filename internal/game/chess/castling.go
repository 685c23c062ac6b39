package chess

import (
	"slices"
	"strings"

	lib "github.com/corentings/chess/v2"

	"arcade/internal/game"
)

const kingFile = 4

// castle returns a castling move if it is legal, and otherwise says which condition fails.
func (s *state) castle(castling Move) (game.Move, error) {
	wing := wingName(castling)
	switch {
	case !hasRight(s.position.CastleRights(), s.turn, castling):
		return "", game.Illegal("You can't castle %s: the king or that rook has moved. Choose another move.", wing)
	case slices.Contains(s.legal, castling):
		return castling.UCI(), nil
	case s.check:
		return "", game.Illegal("You can't castle out of check. Move the king, block or capture.")
	case !s.board.clearBetween(castling.From, castlingRook(castling)):
		return "", game.Illegal("You can't castle %s yet. Clear the squares between the king and the rook.", wing)
	default:
		return "", game.Illegal("You can't castle %s through or into check. Choose another move.", wing)
	}
}

// kingOntoRook reads e1h1 and its like as castling, which is how some sites and engines write it.
func (s *state) kingOntoRook(p movePattern) (Move, bool) {
	castling := castlingMove(s.turn, p.to.File() > kingFile)
	king := s.board[castling.From]
	inPlace := king == King.Of(s.turn) && s.board[p.to] == Rook.Of(s.turn) && p.to == castlingRook(castling)
	return castling, inPlace && p.promotion == 0 && p.allows(king, castling.From)
}

func castlingMove(side game.Seat, kingside bool) Move {
	king := At(kingFile, homeRank(side))
	if kingside {
		return Move{From: king, To: king + 2}
	}
	return Move{From: king, To: king - 2}
}

func castlingRook(castling Move) Square {
	if castling.To > castling.From {
		return At(7, castling.From.Rank())
	}
	return At(0, castling.From.Rank())
}

func hasRight(rights lib.CastleRights, side game.Seat, castling Move) bool {
	wing := Queen
	if castling.To > castling.From {
		wing = King
	}
	return strings.ContainsRune(rights.String(), rune(wing.Of(side)))
}

func wingName(castling Move) string {
	if castling.To > castling.From {
		return "kingside"
	}
	return "queenside"
}
