package chess

import (
	"slices"
	"strings"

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

// Lines gives a diagram of the board, and then lists each side's pieces in words for screen readers.
func (v View) Lines() []string {
	var lines []string
	for rank := 7; rank >= 0; rank-- {
		line := []byte{'1' + byte(rank), ' '}
		for _, piece := range v.Board[At(0, rank) : At(7, rank)+1] {
			line = append(line, ' ', max(byte(piece), '.'))
		}
		lines = append(lines, string(line))
	}
	lines = append(lines, "   a b c d e f g h", v.describePieces(White), v.describePieces(Black))
	if v.Check {
		lines = append(lines, SideName(v.Turn)+" is in check.")
	}
	switch v.Claim {
	case game.Repetition:
		lines = append(lines, "This position has stood three times. Either player may claim a draw.")
	case game.FiftyMoves:
		lines = append(lines, "Fifty moves have passed with no capture or pawn move. Either player may claim a draw.")
	}
	return lines
}

func (v View) describePieces(side game.Seat) string {
	var groups []string
	for _, kind := range []Kind{King, Queen, Rook, Bishop, Knight, Pawn} {
		squares := v.Board.Find(kind.Of(side))
		if len(squares) == 0 {
			continue
		}
		group := []string{kind.Name()}
		if len(squares) > 1 {
			group[0] += "s"
		}
		for _, square := range squares {
			group = append(group, square.String())
		}
		groups = append(groups, strings.Join(group, " "))
	}
	return SideName(side) + ": " + strings.Join(groups, ", ") + "."
}
