package position

import "strings"

// Move packs a move's two squares and its promotion into 16 bits. The zero Move means no move.
type Move uint16

func newMove(from, to int, promotion Kind) Move { return Move(from | to<<6 | int(promotion)<<12) }

// FromUCI parses a move in UCI notation, which must be well formed.
func FromUCI(text string) Move {
	promotion := Kind(strings.Index(kindLetters, text[4:]))
	return newMove(parseSquare(text), parseSquare(text[2:]), promotion)
}

// From is the square that the piece leaves.
func (m Move) From() int { return int(m & 63) }

// To is the square that the piece goes to.
func (m Move) To() int { return int(m >> 6 & 63) }

// Promotion is what a pawn becomes, or None.
func (m Move) Promotion() Kind { return Kind(m >> 12) }

// String spells the move in UCI.
func (m Move) String() string {
	return strings.TrimSpace(squareName(m.From()) + squareName(m.To()) + string(kindLetters[m.Promotion()]))
}

func parseSquare(text string) int { return int(text[0]-'a') + 8*int(text[1]-'1') }

func squareName(square int) string { return string([]byte{'a' + byte(square%8), '1' + byte(square/8)}) }

// Play makes a pseudo-legal move, and reports whether it was legal. After an illegal move the position must be
// discarded.
func (p *Position) Play(m Move) bool {
	us, from, to := p.Turn, m.From(), m.To()
	kind, passed := p.KindAt[from], p.enPassant
	p.Turn, p.enPassant = us.Other(), 0
	p.HalfMoveClock++
	p.castlingRooks &^= Bit(from) | Bit(to)
	if p.KindAt[to] != None {
		p.remove(us.Other(), to)
		p.HalfMoveClock = 0
	}
	p.remove(us, from)
	if m.Promotion() != None {
		p.put(us, m.Promotion(), to)
	} else {
		p.put(us, kind, to)
	}

	switch kind {
	case Pawn:
		p.HalfMoveClock = 0
		if Bit(to) == passed {
			p.remove(us.Other(), passed.Forward(us.Other()).First())
		} else if to-from == 16 || from-to == 16 {
			p.setEnPassant((from+to)/2, us.Other())
		}
	case King:
		p.castlingRooks &^= homeRank(us)
		if to-from == 2 {
			p.remove(us, from+3)
			p.put(us, Rook, from+1)
		} else if from-to == 2 {
			p.remove(us, from-4)
			p.put(us, Rook, from-1)
		}
	}
	return !p.InCheck(us)
}

// Pass makes a null move. It resets the half-move clock, so that no position before it counts as a repetition.
func (p *Position) Pass() { p.Turn, p.enPassant, p.HalfMoveClock = p.Turn.Other(), 0, 0 }

// setEnPassant records the en passant square only if a pawn attacks it. Otherwise two positions that count as a
// repetition would get different hashes.
func (p *Position) setEnPassant(square int, to Side) {
	p.enPassant = Bit(square) & PawnAttacks(to, p.Pieces(to, Pawn))
}

func homeRank(side Side) Bitboard { return rank1 << (56 * side) }
