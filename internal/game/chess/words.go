package chess

import (
	"fmt"

	"arcade/internal/game"
)

// inWords tells of a legal move, to follow the player's name.
func (s *state) inWords(move Move) string {
	if s.isCastling(move) {
		return "castles " + wingName(move)
	}
	mover, victim := withArticle(s.board[move.From].Kind()), s.victim(move)
	words := fmt.Sprintf("moves %s from %s to %s", mover, move.From, move.To)
	if s.isEnPassant(move) {
		words = fmt.Sprintf("takes a pawn en passant, from %s to %s", move.From, move.To)
	} else if victim != 0 {
		words = fmt.Sprintf("takes %s on %s with %s from %s", withArticle(victim.Kind()), move.To, mover, move.From)
	}
	if move.Promotion != 0 {
		words += " and promotes to a " + move.Promotion.Name()
	}
	return words
}

func (s *state) threatInWords() string {
	switch {
	case s.ending == game.Checkmate:
		return ", checkmate"
	case s.check:
		return ", check"
	default:
		return ""
	}
}

func withArticle(kind Kind) string {
	if kind == King {
		return "the king"
	}
	return "a " + kind.Name()
}

func wingName(castling Move) string {
	if castling.To > castling.From {
		return "kingside"
	}
	return "queenside"
}
