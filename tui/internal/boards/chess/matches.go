package chess

import (
	"slices"
	"strings"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
)

// dropMarks removes what players may or may not type in a move. Castling may be spelled with zeros.
var dropMarks = strings.NewReplacer("x", "", ":", "", "-", "", "=", "", "+", "", "#", "", " ", "", "0", "o")

func fold(text string) string { return dropMarks.Replace(strings.ToLower(text)) }

// Matches lists the moves that begin with the text, by name.
func (b *chessboard) Matches(typed string) []board.Match {
	var matches []board.Match
	for _, move := range b.matching(typed) {
		matches = append(matches, board.Match{Move: move.UCI(), Name: b.nameOf(move)})
	}
	slices.SortFunc(matches, func(a, b board.Match) int { return strings.Compare(a.Name, b.Name) })
	return matches
}

// matching finds the moves whose usual notation begins with the text. Only if there are none does it try the longer
// forms, since otherwise e would match every move of a piece on the e-file.
func (b *chessboard) matching(typed string) []chess.Move {
	text := fold(typed)
	if text == "" {
		return nil
	}
	begins := func(spelling string) bool { return strings.HasPrefix(fold(spelling), text) }
	saysCapture := b.scene.CanAct && strings.ContainsAny(typed, "xX:")
	var usual, longer []chess.Move
	for _, move := range b.choices() {
		name, from, to := b.nameOf(move), move.From.String(), string(move.UCI())[2:]
		kind := string(rune(b.view.Board[move.From].Kind()))
		switch {
		case saysCapture && !strings.Contains(name, "x"):
		case text == "oo" && name == "O-O-O": // That is the other castling, whole.
		case begins(name), kind != "P" && name[0] != 'O' && begins(kind+to):
			usual = append(usual, move)
		case begins(from + to), begins(kind + from + to), begins(kind + from[:1] + to), begins(kind + from[1:] + to):
			longer = append(longer, move)
		}
	}
	if len(usual) == 0 {
		return longer
	}
	// A capital B prefers the bishop to the b-pawn.
	isBishop := func(move chess.Move) bool { return b.view.Board[move.From].Kind() == chess.Bishop }
	if strings.HasPrefix(typed, "B") && slices.ContainsFunc(usual, isBishop) {
		return slices.DeleteFunc(usual, func(move chess.Move) bool { return !isBishop(move) })
	}
	return usual
}

// nameOf spells one of the choices in algebraic notation, without the sign for check. The rules can't, since a premove
// need not be legal.
func (b *chessboard) nameOf(move chess.Move) string {
	kind, files := b.view.Board[move.From].Kind(), move.To.File()-move.From.File()
	name := move.To.String()
	switch {
	case kind == chess.King && files == 2:
		return "O-O"
	case kind == chess.King && files == -2:
		return "O-O-O"
	case kind == chess.Pawn && files != 0:
		name = move.From.String()[:1] + "x" + name
	case kind != chess.Pawn && b.view.Board[move.To] != 0:
		name = string(rune(kind)) + b.originOf(move) + "x" + name
	case kind != chess.Pawn:
		name = string(rune(kind)) + b.originOf(move) + name
	}
	if move.Promotion != 0 {
		name += "=" + string(rune(move.Promotion))
	}
	return name
}

// originOf is as much of a move's first square as tells it from a like piece's move to the same place.
func (b *chessboard) originOf(move chess.Move) string {
	var rival, sameFile, sameRank bool
	for _, other := range b.choices() {
		if other.To == move.To && other.From != move.From && b.view.Board[other.From] == b.view.Board[move.From] {
			rival = true
			sameFile = sameFile || other.From.File() == move.From.File()
			sameRank = sameRank || other.From.Rank() == move.From.Rank()
		}
	}
	switch from := move.From.String(); {
	case !rival:
		return ""
	case !sameFile:
		return from[:1]
	case !sameRank:
		return from[1:]
	default:
		return from
	}
}

// readPremove finds the squares of a premove, or returns nil if they can't be told.
func (b *chessboard) readPremove(text string) *chess.Move {
	if text == "" {
		return nil
	}
	for _, move := range b.choices() {
		if string(move.UCI()) == text {
			return &move
		}
	}
	if moves := b.matching(text); len(moves) == 1 {
		return &moves[0]
	}
	return nil
}

// isLitFrom and isLitTo report whether a move that matches the typed text starts or ends on a square.
func (b *chessboard) isLitFrom(square chess.Square) bool {
	return slices.ContainsFunc(b.lit, func(move chess.Move) bool { return move.From == square })
}

func (b *chessboard) isLitTo(square chess.Square) bool {
	return slices.ContainsFunc(b.lit, func(move chess.Move) bool { return move.To == square })
}

func (b *chessboard) isPremoved(square chess.Square) bool {
	return b.premove != nil && (b.premove.From == square || b.premove.To == square)
}
