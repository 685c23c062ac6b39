package chess

import (
	"regexp"
	"strings"
)

// movePattern is one way to read typed text. It holds what the text says about the move, which may fit several moves.
type movePattern struct {
	kind               Kind // 0 for a move in coordinates, which names no piece
	fromFile, fromRank int  // unspecified if the text leaves them out
	capture            bool
	to                 Square
	promotion          Kind
}

const unspecified = -1

var (
	castlingSyntax = regexp.MustCompile(`(?i)^[o0]-?[o0](-?[o0])?$`)
	pieceSyntax    = regexp.MustCompile(`^([kqrbnp])([a-h]?)([1-8]?)([-x:]?)([a-h][1-8])[=/]?([kqrbnp]?)$`)
	squareSyntax   = regexp.MustCompile(`^()([a-h]?)([1-8]?)([-x:]?)([a-h][1-8])[=/]?([kqrbnp]?)$`)
	filesSyntax    = regexp.MustCompile(`^([a-h])[x:]?([a-h]):?=?([qrbn]?)$`)
	anyBoardSyntax = regexp.MustCompile(`^[kqrbn]?([a-z]\d)?[-x]?[a-z]\d$`)
)

// parsePatterns lists what text without annotations may mean, the likeliest first. There are two meanings only when it
// starts with b, which may be a bishop or a file.
func parsePatterns(text string) []movePattern {
	lower := strings.ToLower(text)
	byPiece, hasPiece := parsePattern(pieceSyntax, lower)
	bySquare, hasSquare := parsePattern(squareSyntax, lower)
	switch {
	case hasPiece && hasSquare:
		return bishopOrFile(byPiece, bySquare, text[0] == 'B')
	case hasPiece:
		return []movePattern{byPiece}
	case hasSquare:
		return []movePattern{bySquare}
	default:
		return nil
	}
}

// bishopOrFile orders the two meanings of text that starts with b, and drops one that is impossible.
func bishopOrFile(bishop, file movePattern, capital bool) []movePattern {
	coordinates := file.kind == 0
	switch {
	case coordinates && !capital:
		return []movePattern{file} // Text that is valid UCI always means that move.
	case coordinates:
		return []movePattern{file, bishop}
	case distance(file.fromFile, file.to.File()) != 1:
		return []movePattern{bishop} // The target is out of the b-pawn's reach.
	case capital:
		return []movePattern{bishop, file}
	default:
		return []movePattern{file, bishop}
	}
}

func parsePattern(syntax *regexp.Regexp, text string) (movePattern, bool) {
	parts := syntax.FindStringSubmatch(text)
	if parts == nil {
		return movePattern{}, false
	}
	p := movePattern{
		kind:      kindNamed(parts[1]),
		fromFile:  offset(parts[2], 'a'),
		fromRank:  offset(parts[3], '1'),
		capture:   parts[4] == "x" || parts[4] == ":",
		to:        SquareNamed(parts[5]),
		promotion: kindNamed(parts[6]),
	}
	if p.kind == 0 && !p.namesOrigin() {
		p.kind = Pawn
	}
	return p, true
}

func (p movePattern) namesOrigin() bool {
	return p.fromFile != unspecified && p.fromRank != unspecified
}

// allows reports whether a piece on a square could be the one meant.
func (p movePattern) allows(piece Piece, from Square) bool {
	if p.kind == Pawn && p.fromFile == unspecified && !p.capture && from.File() != p.to.File() {
		return false // A bare square, such as "d5", is never a capture.
	}
	return (p.kind == 0 || p.kind == piece.Kind()) &&
		(p.fromFile == unspecified || p.fromFile == from.File()) &&
		(p.fromRank == unspecified || p.fromRank == from.Rank())
}

func kindNamed(letter string) Kind {
	if letter == "" {
		return 0
	}
	return Piece(letter[0]).Kind()
}

func offset(text string, first byte) int {
	if text == "" {
		return unspecified
	}
	return int(text[0] - first)
}
