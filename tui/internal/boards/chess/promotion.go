package chess

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
)

// promotions are offered on the pawn's file, from its last square inwards.
var promotions = [...]chess.Kind{chess.Queen, chess.Knight, chess.Rook, chess.Bishop}

const whichPromotion = "Queen, knight, rook or bishop?"

func (s *selection) promotionKey(k tea.KeyPressMsg) board.Reply {
	for _, kind := range promotions {
		if strings.EqualFold(k.String(), string(rune(kind))) {
			return s.promote(kind)
		}
	}
	switch {
	case board.Confirms(k):
		return s.promote(s.offeredAt(s.cursor()))
	case cancels(k):
		return s.promote(0)
	}
	from := s.geometry.Cursor()
	steered := s.geometry.Steer(k)
	if !steered {
		return board.Reply{}
	}
	// The cursor stays among the pieces on offer.
	if s.offeredAt(s.cursor()) == 0 {
		s.geometry.MoveTo(from)
	}
	return board.Say(whichPromotion)
}

// promote closes the choice of pieces and makes the move. A kind of 0 cancels the move instead.
func (s *selection) promote(kind chess.Kind) board.Reply {
	move := *s.promoting
	s.promoting, move.Promotion = nil, kind
	if kind == 0 {
		s.geometry.MoveTo(cellOf(move.From))
		return board.Handled()
	}
	s.geometry.MoveTo(cellOf(move.To))
	return board.Play(string(move.UCI()))
}

// offeredAt returns the kind of piece that is offered for promotion on a square, or 0 if there is none.
func (s *selection) offeredAt(square chess.Square) chess.Kind {
	if s.promoting == nil || square.File() != s.promoting.To.File() {
		return 0
	}
	ranks := square.Rank() - s.promoting.To.Rank()
	if inwards := max(ranks, -ranks); inwards < len(promotions) {
		return promotions[inwards]
	}
	return 0
}
