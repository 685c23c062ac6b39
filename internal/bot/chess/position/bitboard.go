package position

import "math/bits"

// Bitboard is a set of squares, with a1 as bit 0 and h8 as bit 63.
type Bitboard uint64

const (
	fileA Bitboard = 0x0101010101010101
	fileH          = fileA << 7
	rank1 Bitboard = 0xff
)

// Bit is the bitboard that holds only this square.
func Bit(square int) Bitboard { return 1 << (square & 63) }

// File is the file that a square is on.
func File(square int) Bitboard { return fileA << (square & 7) }

// First is the lowest square of a set that is not empty.
func (s Bitboard) First() int { return bits.TrailingZeros64(uint64(s)) }

// Count is the number of squares.
func (s Bitboard) Count() int { return bits.OnesCount64(uint64(s)) }

// All yields the squares, from the lowest to the highest.
func (s Bitboard) All(yield func(int) bool) {
	for s != 0 && yield(s.First()) {
		s &= s - 1
	}
}

// Beside is the squares to the left and right of these.
func (s Bitboard) Beside() Bitboard { return s&^fileA>>1 | s&^fileH<<1 }

// Forward moves every square one rank the way that a side's pawns go.
func (s Bitboard) Forward(side Side) Bitboard {
	if side == White {
		return s << 8
	}
	return s >> 8
}

// Ahead is the squares on the same file that lie in front of a square, as a side sees it.
func Ahead(side Side, square int) Bitboard {
	if side == White {
		return rays[square][north]
	}
	return rays[square][north+backwards]
}

// PawnAttacks is the squares that these pawns of a side attack.
func PawnAttacks(side Side, pawns Bitboard) Bitboard { return pawns.Forward(side).Beside() }

// Attacks is the squares that a piece other than a pawn attacks from a square.
func Attacks(kind Kind, square int, occupied Bitboard) Bitboard {
	switch kind {
	case Knight:
		return knightAttacks[square]
	case Bishop:
		return slide(square, northEast, occupied) | slide(square, northWest, occupied)
	case Rook:
		return slide(square, north, occupied) | slide(square, east, occupied)
	case Queen:
		return Attacks(Bishop, square, occupied) | Attacks(Rook, square, occupied)
	default:
		return kingAttacks[square]
	}
}

// slide is the squares that a sliding piece attacks in a direction and its opposite, up to and including the first
// piece each way.
func slide(square, direction int, occupied Bitboard) Bitboard {
	up, down := rays[square][direction], rays[square][direction+backwards]
	above, below := up&occupied, down&occupied|1
	return up&(above^(above-1)) | down&^(Bit(bits.Len64(uint64(below))-1)-1)
}

// These are the four directions in which square numbers increase. Adding backwards to one gives its opposite.
const (
	north = iota
	east
	northEast
	northWest
	backwards
)

// These tables are indexed by square. A ray runs from its square to the edge of an empty board.
var rays, kingAttacks, knightAttacks = attackTables()

func attackTables() (rays [64][2 * backwards]Bitboard, king, knight [64]Bitboard) {
	steps := [...]struct{ file, rank int }{{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}}
	for square := range 64 {
		for direction, step := range steps {
			file, rank := square%8+step.file, square/8+step.rank
			for ; min(file, rank) >= 0 && max(file, rank) < 8; file, rank = file+step.file, rank+step.rank {
				rays[square][direction] |= Bit(rank*8 + file)
			}
		}
		at := Bit(square)
		one, two := at.Beside(), at.Beside().Beside()&^at
		king[square] = one | (one|at)<<8 | (one|at)>>8
		knight[square] = one<<16 | one>>16 | two<<8 | two>>8
	}
	return rays, king, knight
}
