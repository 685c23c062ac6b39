package chess

import "arcade/internal/game"

// Kind is a kind of piece, as its capital letter in SAN.
type Kind byte

// The kinds.
const (
	King   Kind = 'K'
	Queen  Kind = 'Q'
	Rook   Kind = 'R'
	Bishop Kind = 'B'
	Knight Kind = 'N'
	Pawn   Kind = 'P'
)

// Name is the kind in a word.
func (k Kind) Name() string {
	switch k {
	case King:
		return "king"
	case Queen:
		return "queen"
	case Rook:
		return "rook"
	case Bishop:
		return "bishop"
	case Knight:
		return "knight"
	default:
		return "pawn"
	}
}

// Piece is a piece as its letter in FEN: a capital for White. The zero Piece is an empty square.
type Piece byte

const lowerCase = 'a' - 'A'

// Of is a side's piece of this kind.
func (k Kind) Of(side game.Seat) Piece {
	if side == Black {
		return Piece(k | lowerCase)
	}
	return Piece(k)
}

// Kind is what the piece is.
func (p Piece) Kind() Kind { return Kind(p &^ lowerCase) }

// Is reports whether the piece belongs to a side. An empty square belongs to neither.
func (p Piece) Is(side game.Seat) bool { return p != 0 && p == p.Kind().Of(side) }

// Square counts from a1 = 0 along the ranks to h8 = 63.
type Square int8

// At is the square on a file and a rank, both counted from 0.
func At(file, rank int) Square { return Square(rank*8 + file) }

// SquareNamed is the square whose name, such as e4, begins a text. The caller has checked the name.
func SquareNamed[Text ~string](text Text) Square { return At(int(text[0]-'a'), int(text[1]-'1')) }

// File counts from 0 for the a-file.
func (s Square) File() int { return int(s) % 8 }

// Rank counts from 0 for White's first rank.
func (s Square) Rank() int { return int(s) / 8 }

// Light reports whether the square is a light one.
func (s Square) Light() bool { return (s.File()+s.Rank())%2 == 1 }

func (s Square) String() string { return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())}) }

// Move is a move as its squares and promotion. Castling is given as the king's move.
type Move struct {
	From, To  Square
	Promotion Kind // or 0
}

// UCI is the move's canonical spelling.
func (m Move) UCI() game.Move {
	text := m.From.String() + m.To.String()
	if m.Promotion != 0 {
		text += string(rune(m.Promotion | lowerCase))
	}
	return game.Move(text)
}
