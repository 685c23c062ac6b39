package chess

import (
	"slices"

	"arcade/internal/game"
)

// explainIllegal returns the refusal for text that can be read but matches no legal move.
func (s *state) explainIllegal(p movePattern) error {
	withoutPromotion := p
	withoutPromotion.promotion = 0
	if len(s.matching(withoutPromotion)) > 0 {
		return game.Illegal(
			"Only a pawn on the last rank promotes, to a queen, rook, bishop or knight. Correct the move.")
	}
	var movers []Square
	for from := range Square(len(s.board)) {
		if s.board[from].Is(s.turn) && p.allows(s.board[from], from) {
			movers = append(movers, from)
		}
	}
	if len(movers) == 0 {
		return noSuchPiece(p)
	}
	if castling := (Move{From: movers[0], To: p.to}); s.isCastling(castling) {
		if _, err := s.castle(castling); err != nil {
			return err
		}
	}
	reaching := slices.IndexFunc(movers, func(from Square) bool { return s.isPseudoLegal(Move{From: from, To: p.to}) })
	switch {
	case s.board[p.to].Is(s.turn):
		return game.Illegal("Your own %s is on %s. Choose another square.", s.board[p.to].Kind().Name(), p.to)
	case p.capture && s.victim(Move{From: movers[max(reaching, 0)], To: p.to}) == 0:
		return game.Illegal("There is nothing to capture on %s. Choose another move.", p.to)
	case reaching >= 0:
		return s.explainKingSafety(Move{From: movers[reaching], To: p.to})
	case len(movers) == 1:
		return game.Illegal("Your %s on %s can't move to %s. Choose another move.",
			s.board[movers[0]].Kind().Name(), movers[0], p.to)
	default:
		return game.Illegal("None of your %ss can move to %s. Choose another move.", p.kind.Name(), p.to)
	}
}

func noSuchPiece(p movePattern) error {
	name := "piece"
	if p.kind != 0 {
		name = p.kind.Name()
	}
	if p.namesOrigin() {
		return game.Illegal("You have no %s on %s. Choose one of your own.", name, At(p.fromFile, p.fromRank))
	}
	return game.Illegal("You have no %s that can move to %s. Choose another move.", name, p.to)
}

// isPseudoLegal reports whether a move would be legal if the king's safety didn't matter.
func (s *state) isPseudoLegal(move Move) bool {
	piece := s.board[move.From]
	if piece.Kind() != Pawn || s.victim(move) != 0 {
		return s.board.attacks(move.From, move.To)
	}
	steps := (move.To.Rank() - move.From.Rank()) * forward(piece)
	unmoved := distance(move.From.Rank(), homeRank(s.turn)) == 1
	return move.From.File() == move.To.File() &&
		(steps == 1 || steps == 2 && unmoved && s.board.clearBetween(move.From, move.To))
}

func (s *state) explainKingSafety(move Move) error {
	switch kind := s.board[move.From].Kind(); {
	case kind == King:
		return game.Illegal("Your king would be in check on %s. Choose a safe square.", move.To)
	case s.check:
		return game.Illegal("You are in check. Move the king, block or capture.")
	default:
		return game.Illegal("Your %s on %s is pinned to your king. Choose another move.", kind.Name(), move.From)
	}
}
