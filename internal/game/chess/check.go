package chess

import (
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Check matches typed text against the legal moves. It doesn't use the library's decoder, which would read g1f3 as a
// pawn's move.
func (s *state) Check(_ game.Seat, typed string) (game.Move, error) {
	if s.ending != "" {
		return "", refusal.New(refusal.GameOver, "The game is over.")
	}
	text := stripAnnotations(typed)
	if castling := castlingSyntax.FindStringSubmatch(text); castling != nil {
		return s.castle(castlingMove(s.turn, castling[1] == ""))
	}
	patterns := parsePatterns(text)
	if len(patterns) == 0 {
		if captures := s.capturesByFiles(text); len(captures) > 0 {
			return s.requireOne(captures, text)
		}
		return "", explainUnreadable(typed, text)
	}
	if move, ok := s.exactSAN(text, patterns); ok {
		return move.UCI(), nil
	}
	for _, pattern := range patterns {
		if moves := s.matching(pattern); len(moves) > 0 {
			return s.requireOne(moves, text)
		}
	}
	if castling, ok := s.kingOntoRook(patterns[0]); ok {
		return s.castle(castling)
	}
	return "", s.explainIllegal(patterns[0])
}

// explainUnreadable refuses what was typed, whose text without annotations fits no pattern.
func explainUnreadable(typed, text string) error {
	switch {
	case descriptiveSyntax.MatchString(text):
		return game.Unreadable("%s is descriptive notation. Type the move in algebraic, like e4 or Nf3.",
			refusal.Quote(text))
	case anyBoardSyntax.MatchString(strings.ToLower(text)):
		return game.Illegal("%s is off the board. Files run from a to h, and ranks from 1 to 8.", refusal.Quote(text))
	default:
		return game.Unreadable("%s is not a move. Type one like e4, Nf3, g1f3 or O-O.",
			refusal.Quote(strings.TrimSpace(typed)))
	}
}

// capturesByFiles lists the pawn captures that fit an older spelling with no rank, such as "exd" or "ed".
func (s *state) capturesByFiles(text string) []Move {
	parts := filesSyntax.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return nil
	}
	pattern := movePattern{
		kind: Pawn, fromFile: offset(parts[1], 'a'), fromRank: unspecified, capture: true, promotion: kindNamed(parts[3]),
	}
	var moves []Move
	for rank := range 8 {
		pattern.to = At(offset(parts[2], 'a'), rank)
		moves = append(moves, s.matching(pattern)...)
	}
	return moves
}

// exactSAN finds a move that the text spells in correct SAN, among the less likely readings of the text. Such a move
// takes precedence: B1d3 is the bishop's move, although it could also mean b1-d3.
func (s *state) exactSAN(text string, patterns []movePattern) (Move, bool) {
	for _, pattern := range patterns[1:] {
		for _, move := range s.matching(pattern) {
			if stripAnnotations(s.san(move)) == text {
				return move, true
			}
		}
	}
	return Move{}, false
}

// matching lists the legal moves that fit a pattern.
func (s *state) matching(p movePattern) []Move {
	var moves []Move
	for _, move := range s.legal {
		if move.To == p.to && p.allows(s.board[move.From], move.From) &&
			(p.promotion == 0 || p.promotion == move.Promotion) &&
			(!p.capture || s.victim(move) != 0) {
			moves = append(moves, move)
		}
	}
	return moves
}

// requireOne returns the move if there is just one, and otherwise a refusal that lists the choices.
func (s *state) requireOne(moves []Move, text string) (game.Move, error) {
	if len(moves) == 1 {
		return moves[0].UCI(), nil
	}
	choices := make([]string, len(moves))
	for i, move := range moves {
		choices[i] = stripAnnotations(s.san(move))
	}
	if slices.ContainsFunc(moves, func(move Move) bool { return move.From != moves[0].From }) {
		return "", game.Unreadable("%s is ambiguous. Type %s.", refusal.Quote(text), game.Series(choices, "or"))
	}
	return "", game.Unreadable("Choose a piece to promote to: %s.", game.Series(choices, "or"))
}
