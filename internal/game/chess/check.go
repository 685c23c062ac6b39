package chess

import (
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Check matches typed text against the legal moves. The library's decoder would play g1f3 as a pawn's move.
func (s *state) Check(_ game.Seat, typed string) (game.Move, error) {
	if s.ending != "" {
		return "", refusal.New(refusal.GameOver, "The game is over.")
	}
	text := bare(typed)
	if castling := castlingPattern.FindStringSubmatch(text); castling != nil {
		return s.castle(castlingMove(s.turn, castling[1] == ""))
	}
	meanings := readings(text)
	if len(meanings) == 0 {
		if anyBoardPattern.MatchString(strings.ToLower(text)) {
			return "", game.Illegal("%s is off the board. Files run from a to h, and ranks from 1 to 8.", refusal.Quote(text))
		}
		return "", game.Unreadable("%s is not a move. Type one like e4, Nf3, g1f3 or O-O.", refusal.Quote(strings.TrimSpace(typed)))
	}
	if move, ok := s.spelledExactly(text, meanings); ok {
		return move.UCI(), nil
	}
	for _, meaning := range meanings {
		if moves := s.matching(meaning); len(moves) > 0 {
			return s.theOnly(moves, text)
		}
	}
	return "", s.whyNot(meanings[0])
}

// spelledExactly lets correct SAN win over another reading, as the bishop's B1d3 does over b1-d3.
func (s *state) spelledExactly(text string, meanings []reading) (Move, bool) {
	for _, meaning := range meanings[1:] {
		for _, move := range s.matching(meaning) {
			if bare(s.san(move)) == text {
				return move, true
			}
		}
	}
	return Move{}, false
}

func (s *state) matching(r reading) []Move {
	var moves []Move
	for _, move := range s.legal {
		if move.To == r.to && r.allows(s.board[move.From], move.From) &&
			(r.promotion == 0 || r.promotion == move.Promotion) &&
			(!r.capture || s.victim(move) != 0) {
			moves = append(moves, move)
		}
	}
	return moves
}

func (s *state) theOnly(moves []Move, text string) (game.Move, error) {
	if len(moves) == 1 {
		return moves[0].UCI(), nil
	}
	choices := make([]string, len(moves))
	for i, move := range moves {
		choices[i] = bare(s.san(move))
	}
	if slices.ContainsFunc(moves, func(move Move) bool { return move.From != moves[0].From }) {
		return "", game.Unreadable("%s is ambiguous. Type %s.", refusal.Quote(text), game.Series(choices, "or"))
	}
	return "", game.Unreadable("Choose a piece to promote to: %s.", game.Series(choices, "or"))
}
