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

func (b *chessboard) promotionKey(k tea.KeyPressMsg) board.Reply {
	for _, kind := range promotions {
		if strings.EqualFold(k.String(), string(rune(kind))) {
			return b.promote(kind)
		}
	}
	switch {
	case board.Confirms(k):
		return b.promote(b.offeredAt(b.cursor()))
	case cancels(k):
		return b.promote(0)
	}
	from := b.geometry.Cursor()
	steered := b.geometry.Steer(k)
	if !steered {
		return board.Reply{}
	}
	// The cursor stays among the pieces on offer.
	if b.offeredAt(b.cursor()) == 0 {
		b.geometry.MoveTo(from)
	}
	return board.Say(whichPromotion)
}

// promote closes the choice of pieces and makes the move. A kind of 0 cancels the move instead.
func (b *chessboard) promote(kind chess.Kind) board.Reply {
	move := *b.promoting
	b.promoting, move.Promotion = nil, kind
	if kind == 0 {
		b.geometry.MoveTo(cellOf(move.From))
		return board.Handled()
	}
	b.geometry.MoveTo(cellOf(move.To))
	return board.Play(string(move.UCI()))
}

// offeredAt returns the kind of piece that is offered for promotion on a square, or 0 if there is none.
func (b *chessboard) offeredAt(square chess.Square) chess.Kind {
	if b.promoting == nil || square.File() != b.promoting.To.File() {
		return 0
	}
	ranks := square.Rank() - b.promoting.To.Rank()
	if inwards := max(ranks, -ranks); inwards < len(promotions) {
		return promotions[inwards]
	}
	return 0
}
