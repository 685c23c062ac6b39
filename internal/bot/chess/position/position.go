// Package position is a chess position built for search: bitboards, and moves that allocate nothing.
// It trusts its input, which comes from the rules.
package position

import (
	"strconv"
	"strings"
)

// Side is White or Black.
type Side uint8

// The sides.
const (
	White Side = iota
	Black
)

// Other is the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Kind is a kind of piece, in order of worth.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const kindLetters = " pnbrqk"

// Position holds no pointers. Play changes it in place, so a search copies it first instead of undoing moves.
type Position struct {
	Kinds         [King + 1]Bitboard
	Sides         [2]Bitboard
	KindAt        [64]Kind
	Turn          Side
	HalfMoveClock int // plies since the last capture or pawn move

	castlingRooks Bitboard // the rooks that may still castle
	enPassant     Bitboard // the square on which a pawn may capture en passant, if any
	pieceHash     uint64   // a hash of the pieces alone
}

// FromFEN parses a FEN, which must be valid and have all six fields.
func FromFEN(fen string) Position {
	var p Position
	fields := strings.Fields(fen)
	for i, rank := range strings.Split(fields[0], "/") {
		square := 56 - 8*i
		for _, letter := range []byte(rank) {
			if letter <= '8' {
				square += int(letter - '0')
				continue
			}
			side := White
			if letter >= 'a' {
				side = Black
			}
			p.put(side, Kind(strings.IndexByte(kindLetters, letter|('a'-'A'))), square)
			square++
		}
	}
	if fields[1] == "b" {
		p.Turn = Black
	}
	for i, rook := range [...]int{7, 0, 63, 56} {
		if strings.Contains(fields[2], "KQkq"[i:i+1]) {
			p.castlingRooks |= Bit(rook)
		}
	}
	if fields[3] != "-" {
		p.setEnPassant(parseSquare(fields[3]), p.Turn)
	}
	p.HalfMoveClock, _ = strconv.Atoi(fields[4])
	return p
}

// Pieces is where a side's pieces of one kind stand.
func (p *Position) Pieces(side Side, kind Kind) Bitboard { return p.Sides[side] & p.Kinds[kind] }

// Occupied is every square with a piece on it.
func (p *Position) Occupied() Bitboard { return p.Sides[White] | p.Sides[Black] }

// InCheck reports whether a side's king is attacked.
func (p *Position) InCheck(side Side) bool {
	return p.Attacked(p.Pieces(side, King).First(), side.Other())
}

// Attacked reports whether any of a side's pieces attacks a square.
func (p *Position) Attacked(square int, by Side) bool {
	own, queens := p.Sides[by], p.Kinds[Queen]
	return PawnAttacks(by.Other(), Bit(square))&own&p.Kinds[Pawn] != 0 ||
		knightAttacks[square]&own&p.Kinds[Knight] != 0 ||
		kingAttacks[square]&own&p.Kinds[King] != 0 ||
		Attacks(Bishop, square, p.Occupied())&own&(p.Kinds[Bishop]|queens) != 0 ||
		Attacks(Rook, square, p.Occupied())&own&(p.Kinds[Rook]|queens) != 0
}

// Hash is equal for positions that count as a repetition.
func (p *Position) Hash() uint64 {
	// The castling rights, the en passant square and the turn use different bits, so they can share one word.
	return p.pieceHash ^ mixBits(^(uint64(p.castlingRooks|p.enPassant) | uint64(p.Turn)<<1))
}

func (p *Position) put(side Side, kind Kind, square int) {
	p.toggle(side, kind, square)
	p.KindAt[square] = kind
}

func (p *Position) remove(side Side, square int) {
	p.toggle(side, p.KindAt[square], square)
	p.KindAt[square] = None
}

func (p *Position) toggle(side Side, kind Kind, square int) {
	p.Kinds[kind] ^= Bit(square)
	p.Sides[side] ^= Bit(square)
	p.pieceHash ^= mixBits(uint64(square)<<4 | uint64(kind)<<1 | uint64(side))
}

// mixBits is SplitMix64's finaliser. It replaces the usual table of random Zobrist keys.
func mixBits(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
