package chess

import (
	"slices"
	"strings"

	"arcade/internal/game/chess"
	"arcade/tui/internal/board"
)

// position is a scene of chess, and the moves that the viewer can choose from in it.
type position struct {
	scene    board.Scene
	view     chess.View
	premoves []chess.Move // what may be premoved, once choices has worked it out
}

// choices lists the moves that the player may make now, or else those that they may premove.
func (p *position) choices() []chess.Move {
	switch {
	case !p.scene.TakesMoves():
		return nil
	case p.scene.CanAct:
		return p.view.Legal
	case p.premoves == nil:
		p.premoves = p.view.Board.Premoves(p.scene.Seat)
	}
	return p.premoves
}

// dropMarks removes what players may or may not type in a move. Castling may be spelled with zeros.
var dropMarks = strings.NewReplacer("x", "", ":", "", "-", "", "=", "", "+", "", "#", "", " ", "", "0", "o")

func fold(text string) string { return dropMarks.Replace(strings.ToLower(text)) }

// Matches lists the moves that begin with the text, by name.
func (p *position) Matches(typed string) []board.Match {
	var matches []board.Match
	for _, move := range p.matching(typed) {
		matches = append(matches, board.Match{Move: move.UCI(), Name: p.nameOf(move)})
	}
	slices.SortFunc(matches, func(a, b board.Match) int { return strings.Compare(a.Name, b.Name) })
	return matches
}

// matching finds the moves whose usual notation begins with the text. Only if there are none does it try the longer
// forms, since otherwise e would match every move of a piece on the e-file.
func (p *position) matching(typed string) []chess.Move {
	text := fold(typed)
	if text == "" {
		return nil
	}
	begins := func(spelling string) bool { return strings.HasPrefix(fold(spelling), text) }
	saysCapture := p.scene.CanAct && strings.ContainsAny(typed, "xX:")
	var usual, longer []chess.Move
	for _, move := range p.choices() {
		name, from, to := p.nameOf(move), move.From.String(), string(move.UCI())[2:]
		kind := string(rune(p.view.Board[move.From].Kind()))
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
	isBishop := func(move chess.Move) bool { return p.view.Board[move.From].Kind() == chess.Bishop }
	if strings.HasPrefix(typed, "B") && slices.ContainsFunc(usual, isBishop) {
		return slices.DeleteFunc(usual, func(move chess.Move) bool { return !isBishop(move) })
	}
	return usual
}

// nameOf spells one of the choices in algebraic notation, without the sign for check. The rules can't, since a premove
// need not be legal.
func (p *position) nameOf(move chess.Move) string {
	kind, files := p.view.Board[move.From].Kind(), move.To.File()-move.From.File()
	name := move.To.String()
	switch {
	case kind == chess.King && files == 2:
		return "O-O"
	case kind == chess.King && files == -2:
		return "O-O-O"
	case kind == chess.Pawn && files != 0:
		name = move.From.String()[:1] + "x" + name
	case kind != chess.Pawn && p.view.Board[move.To] != 0:
		name = string(rune(kind)) + p.originOf(move) + "x" + name
	case kind != chess.Pawn:
		name = string(rune(kind)) + p.originOf(move) + name
	}
	if move.Promotion != 0 {
		name += "=" + string(rune(move.Promotion))
	}
	return name
}

// originOf is as much of a move's first square as tells it from a like piece's move to the same place.
func (p *position) originOf(move chess.Move) string {
	var rival, sameFile, sameRank bool
	for _, other := range p.choices() {
		if other.To == move.To && other.From != move.From && p.view.Board[other.From] == p.view.Board[move.From] {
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
func (p *position) readPremove(text string) *chess.Move {
	if text == "" {
		return nil
	}
	for _, move := range p.choices() {
		if string(move.UCI()) == text {
			return &move
		}
	}
	if moves := p.matching(text); len(moves) == 1 {
		return &moves[0]
	}
	return nil
}
