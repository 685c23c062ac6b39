package chess

import (
	"cmp"

	"arcade/internal/game"
)

// Board is what stands on each square.
type Board [64]Piece

// Find lists the squares that hold a piece.
func (b *Board) Find(piece Piece) []Square {
	var squares []Square
	for square, standing := range b {
		if standing == piece {
			squares = append(squares, Square(square))
		}
	}
	return squares
}

// checkers lists the pieces that attack a side's king.
func (b *Board) checkers(side game.Seat) []Square {
	king := b.Find(King.Of(side))[0]
	var squares []Square
	for from := range Square(len(b)) {
		if b[from].Is(opponent(side)) && b.attacks(from, king) {
			squares = append(squares, from)
		}
	}
	return squares
}

// attacks reports whether the piece on one square attacks another square, even if the piece is pinned.
func (b *Board) attacks(from, to Square) bool {
	files, ranks := distance(from.File(), to.File()), distance(from.Rank(), to.Rank())
	straight, diagonal := (files == 0) != (ranks == 0), files == ranks && files > 0
	switch b[from].Kind() {
	case Pawn:
		return files == 1 && to.Rank()-from.Rank() == forward(b[from])
	case Knight:
		return files*ranks == 2
	case Bishop:
		return diagonal && b.clearBetween(from, to)
	case Rook:
		return straight && b.clearBetween(from, to)
	case Queen:
		return (straight || diagonal) && b.clearBetween(from, to)
	default:
		return max(files, ranks) == 1
	}
}

// clearBetween reports whether nothing stands between two squares of one line.
func (b *Board) clearBetween(from, to Square) bool {
	step := direction(from, to)
	for square := from + step; square != to; square += step {
		if b[square] != 0 {
			return false
		}
	}
	return true
}

// canMate reports whether a side has enough material to mate, if its opponent defends as badly as possible.
func (b *Board) canMate(side game.Seat) bool {
	count := func(kind Kind, owner game.Seat) int { return len(b.Find(kind.Of(owner))) }
	other := opponent(side)
	knights, bishops := count(Knight, side), count(Bishop, side)
	blockers := count(Pawn, other) + count(Knight, other)
	switch {
	case count(Pawn, side)+count(Rook, side)+count(Queen, side) > 0:
		return true
	case knights > 0:
		// A lone knight needs an enemy piece to hem the king in, and a queen there would capture it.
		return knights+bishops > 1 || blockers+count(Bishop, other)+count(Rook, other) > 0
	default:
		return bishops > 0 && (blockers > 0 || b.hasBishopsOnBothColours())
	}
}

func (b *Board) hasBishopsOnBothColours() bool {
	var light, dark bool
	for square := range Square(len(b)) {
		if b[square].Kind() == Bishop {
			light, dark = light || square.Light(), dark || !square.Light()
		}
	}
	return light && dark
}

// direction is the difference in square numbers of one step from a square towards another on the same line.
func direction(from, to Square) Square {
	return At(cmp.Compare(to.File(), from.File()), cmp.Compare(to.Rank(), from.Rank()))
}

func forward(pawn Piece) int {
	if pawn.Is(White) {
		return 1
	}
	return -1
}

// homeRank is where a side's king starts.
func homeRank(side game.Seat) int { return 7 * int(side) }

func distance(a, b int) int { return max(a-b, b-a) }
