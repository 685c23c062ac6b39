package chess

import (
	"slices"

	"arcade/internal/game"
)

// View is the position, which is the same for everyone. Its slices are shared: don't change them.
type View struct {
	FEN   string      `json:"fen"`
	Check bool        `json:"check"`
	Claim game.Reason `json:"claim,omitempty"` // the rule by which a draw can be claimed now

	Board    Board     `json:"-"`
	Turn     game.Seat `json:"-"`
	Legal    []Move    `json:"-"` // empty once the rules have ended the game
	Last     *Move     `json:"-"` // nil before the first move
	Captured []Piece   `json:"-"` // in the order in which they were captured

	occurrence *occurrence
}

func (s *state) View(game.Seat) game.View {
	v := View{
		FEN:        s.occurrence.fen,
		Check:      s.check,
		Board:      s.board,
		Turn:       s.turn,
		Last:       s.occurrence.move,
		Captured:   s.captured,
		occurrence: s.occurrence,
	}
	v.Claim, _ = s.Claim()
	if s.ending == "" {
		v.Legal = s.legal
	}
	return v
}

// Recent is the earliest position that could still recur, and the moves from there to this one.
func (v View) Recent() (fen string, moves []game.Move) {
	at := v.occurrence
	for ; at.earlier != nil; at = at.earlier {
		moves = append(moves, at.move.UCI())
	}
	slices.Reverse(moves)
	return at.fen, moves
}
