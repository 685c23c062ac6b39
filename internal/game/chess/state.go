package chess

import (
	"fmt"
	"slices"

	lib "github.com/corentings/chess/v2"

	"arcade/internal/game"
)

// state is a chess position with its history. It uses the library's Position but not its Game, which accepts moves
// after the end and lets a draw overwrite a result.
type state struct {
	position   *lib.Position
	board      Board
	turn       game.Seat
	legal      []Move
	check      bool
	occurrence *occurrence
	captured   []Piece
	caption    game.Caption
	ending     game.Reason // empty while the game goes on
	playsOn    bool        // see playsOnOption
}

// newState computes the legal moves, check and ending of a position. The transition is nil at the start of a game.
func newState(position *lib.Position, by *transition) *state {
	s := &state{
		position: position,
		board:    boardOf(position),
		turn:     seatOf(position.Turn()),
		legal:    legalMoves(position),
	}
	s.check = len(s.board.checkers(s.turn)) > 0
	s.occurrence = s.newOccurrence(by)
	s.ending = s.findEnding()
	return s
}

func (s *state) ToAct() []game.Seat {
	if s.ending != "" {
		return nil
	}
	return []game.Seat{s.turn}
}

func (s *state) Legal(seat game.Seat) []game.Move {
	if s.ending != "" || seat != s.turn {
		return nil
	}
	moves := make([]game.Move, len(s.legal))
	for i, move := range s.legal {
		moves[i] = move.UCI()
	}
	return moves
}

func (s *state) Apply(_ game.Seat, move game.Move) game.State { return s.after(move) }

func (s *state) after(uci game.Move) *state {
	decoded := decode(s.position, uci)
	move := moveOf(decoded)
	next := newState(decoded.Position(), &transition{move: move, from: s.occurrence})
	if s.playsOn {
		next.playOn()
	}
	next.captured = s.captured
	if victim := s.victim(move); victim != 0 {
		next.captured = append(slices.Clip(s.captured), victim)
	}
	next.caption = game.Caption{
		By:    s.turn,
		Short: lib.AlgebraicNotation{}.Encode(s.position, decoded),
		Words: s.describe(move) + next.checkSuffix(),
	}
	return next
}

func (s *state) Caption() game.Caption { return s.caption }

// CanWin reports whether a seat has the material to mate.
func (s *state) CanWin(seat game.Seat) bool { return s.board.canMate(seat) }

// victim is the piece that a legal move captures, if any.
func (s *state) victim(move Move) Piece {
	if s.isEnPassant(move) {
		return Pawn.Of(opponent(s.turn))
	}
	return s.board[move.To]
}

func (s *state) isEnPassant(move Move) bool {
	return s.board[move.From].Kind() == Pawn && move.From.File() != move.To.File() &&
		move.To == Square(s.position.EnPassantSquare())
}

func (s *state) isCastling(move Move) bool {
	return s.board[move.From].Kind() == King && distance(move.From.File(), move.To.File()) == 2 &&
		move.From == At(kingFile, homeRank(s.turn)) && move.To.Rank() == move.From.Rank()
}

// describe puts a legal move into words that follow the player's name.
func (s *state) describe(move Move) string {
	if s.isCastling(move) {
		return "castles " + wingName(move)
	}
	mover, victim := withArticle(s.board[move.From].Kind()), s.victim(move)
	words := fmt.Sprintf("moves %s from %s to %s", mover, move.From, move.To)
	if s.isEnPassant(move) {
		words = fmt.Sprintf("takes a pawn en passant, from %s to %s", move.From, move.To)
	} else if victim != 0 {
		words = fmt.Sprintf("takes %s on %s with %s from %s", withArticle(victim.Kind()), move.To, mover, move.From)
	}
	if move.Promotion != 0 {
		words += " and promotes to a " + move.Promotion.Name()
	}
	return words
}

func (s *state) checkSuffix() string {
	switch {
	case s.ending == game.Checkmate:
		return ", checkmate"
	case s.check:
		return ", check"
	default:
		return ""
	}
}

func withArticle(kind Kind) string {
	if kind == King {
		return "the king"
	}
	return "a " + kind.Name()
}
