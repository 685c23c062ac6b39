package connect4

import (
	"math/bits"

	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
)

// A bitboard has one bit for each cell of the standard board. The bits run up each column in turn, with an unused bit
// on top of each column so that no line wraps into the next.
const (
	cols       = 7
	rows       = 6
	lineLength = 4
	stride     = rows + 1

	bottomRow cells = (1<<(cols*stride) - 1) / (1<<stride - 1)
	allCells        = bottomRow * (1<<rows - 1)
	oddRows         = bottomRow * 0b010101 // the first, third and fifth from the bottom
	evenRows        = oddRows << 1
)

// cells is a set of cells.
type cells uint64

// bitboard is a position as the player to act sees it.
type bitboard struct{ mine, taken cells }

// bitboardOf converts a view for the seat to act. It reports false unless the game is four in a row for two on the
// standard board.
func bitboardOf(v connect4.View, seat game.Seat) (b bitboard, standard bool) {
	if len(v.Rows) != rows || len(v.Rows[0]) != cols || v.Line != lineLength || v.Seats != 2 {
		return b, false
	}
	for p, mark := range (grid.Board{v.Rows}).All {
		cell := cells(1) << (p.Col*stride + rows - 1 - p.Row)
		if mark != grid.Empty {
			b.taken |= cell
		}
		if mark == grid.Mark(seat) {
			b.mine |= cell
		}
	}
	return b, true
}

func column(col int) cells { return (1<<rows - 1) << (col * stride) }

func (b bitboard) play(cell cells) bitboard { return bitboard{b.theirs(), b.taken | cell} }

func (b bitboard) theirs() cells { return b.mine ^ b.taken }

func (b bitboard) empty() cells { return allCells &^ b.taken }

func (b bitboard) playable() cells { return (b.taken + bottomRow) & allCells }

func (b bitboard) discs() int { return b.taken.count() }

// key identifies the position. It is the player's discs, plus one bit just above the top disc of each column.
func (b bitboard) key() uint64 { return uint64(b.mine + b.taken + bottomRow) }

// safe returns the moves after which the opponent can't win at once. Threats are the empty cells that would complete a
// line of the opponent's.
func (b bitboard) safe(threats cells) cells {
	moves := b.playable()
	if blocks := moves & threats; blocks.count() > 1 {
		return 0
	} else if blocks != 0 {
		moves = blocks
	}
	return moves &^ (threats >> 1)
}

// safeMoves is safe for a caller that does not know the threats.
func (b bitboard) safeMoves() cells { return b.safe(b.theirs().completions() & b.empty()) }

// column is the column of the first cell.
func (c cells) column() int { return bits.TrailingZeros64(uint64(c)) / stride }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// completions returns the cells that would make four in a row with three of these. The caller must mask out those that
// are taken or off the board.
func (c cells) completions() cells {
	vertical := c << 1 & (c << 2) & (c << 3)
	return vertical | c.completionsAlong(stride-1) | c.completionsAlong(stride) | c.completionsAlong(stride+1)
}

func (c cells) completionsAlong(step uint) cells {
	before, after := c<<step, c>>step
	return before&(c<<(2*step))&(c<<(3*step)|after) | after&(c>>(2*step))&(c>>(3*step)|before)
}

func (c cells) hasFour() bool { return c.completions()&c != 0 }
