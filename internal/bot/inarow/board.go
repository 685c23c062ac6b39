package inarow

import (
	"slices"

	"arcade/internal/game/grid"
)

// Players are numbered in the order of their turns, starting with the bot. All retired seats share the number after the
// last player's.
const (
	me     = 0
	nobody = -1

	maxPlayers = 8
	noCell     = -1
)

// board is a position in which a search makes and unmakes moves. A move updates only the windows through its cell.
type board struct {
	geometry
	gravity bool
	players int
	free    int
	hash    uint64
	owner   []int8   // by cell
	windows []window // by number
	values  []int32  // by count of marks: what a window is worth to its owner
	sides   []side   // by player
	nearby  frontier

	partners []int16 // by cell: scratch space for forks
}

// window counts the marks of the first player to play in it, until another player's mark blocks it.
type window struct {
	owner   int8
	marks   uint8
	blocked uint8 // marks made in it since it was blocked, the blocking one included
}

// side sums up the windows that one player owns and that are not blocked.
type side struct {
	total     int32       // the sum of their values
	cellValue []int32     // by cell: the sum of the values of the windows through it
	nearWins  []windowRef // the windows that lack two marks or fewer, some of which have since been blocked
}

func newBoard(p Position) *board {
	order := p.Order(p.Seat)
	b := &board{
		geometry: newGeometry(p.Board, p.Line),
		gravity:  p.Gravity,
		players:  len(order),
		values:   windowValues(p.Line),
	}
	b.free = b.cells()
	b.owner = slices.Repeat([]int8{nobody}, b.cells())
	b.partners = make([]int16, b.cells())
	b.windows = make([]window, len(b.spans))
	b.sides = make([]side, b.players+1)
	for i := range b.sides {
		b.sides[i].cellValue = make([]int32, b.cells())
	}
	b.nearby = newFrontier(&b.geometry)
	for point, mark := range p.Board.All {
		if seat, taken := grid.Owner(mark); taken {
			player := slices.Index(order, seat)
			if player < 0 {
				player = b.players
			}
			b.makeMove(b.cell(point), player)
		}
	}
	return b
}

// windowValues gives a window's value for each number of marks in it. The value rises steeply once it lacks three marks
// or fewer.
func windowValues(line int) []int32 {
	values := make([]int32, line+1)
	for marks := 1; marks <= line; marks++ {
		values[marks] = int32(marks * marks)
		if lacks := line - marks; lacks <= 3 {
			values[marks] += [...]int32{400, 200, 50, 8}[lacks]
		}
	}
	return values
}

func (b *board) makeMove(cell, player int) {
	b.owner[cell] = int8(player)
	b.free--
	b.hash ^= markHash(cell, player)
	b.nearby.grow(&b.geometry, cell)
	for r := range b.windowsThrough(cell) {
		w := &b.windows[r.window]
		if w.blocked > 0 || w.marks > 0 && int(w.owner) != player {
			w.blocked++
			if w.blocked == 1 {
				b.addValue(int(w.owner), r, -b.values[w.marks])
			}
			continue
		}
		w.owner = int8(player)
		w.marks++
		b.addValue(player, r, b.values[w.marks]-b.values[w.marks-1])
		if int(w.marks) == b.line-2 {
			b.sides[player].nearWins = append(b.sides[player].nearWins, r)
		}
	}
}

// unmakeMove takes back the mark in a cell, which must be the latest one made.
func (b *board) unmakeMove(cell int) {
	player := int(b.owner[cell])
	b.owner[cell] = nobody
	b.free++
	b.hash ^= markHash(cell, player)
	b.nearby.shrink()
	for r := range b.windowsThrough(cell) {
		w := &b.windows[r.window]
		if w.blocked > 0 {
			w.blocked--
			if w.blocked == 0 {
				b.addValue(int(w.owner), r, b.values[w.marks])
			}
			continue
		}
		if nearWins := &b.sides[player].nearWins; int(w.marks) == b.line-2 {
			*nearWins = (*nearWins)[:len(*nearWins)-1]
		}
		w.marks--
		b.addValue(player, r, b.values[w.marks]-b.values[w.marks+1])
	}
}

// addValue records a change in the value of one of a player's windows.
func (b *board) addValue(player int, r windowRef, value int32) {
	s := &b.sides[player]
	s.total += value
	for i := range b.line {
		s.cellValue[r.start+i*r.step] += value
	}
}

func (b *board) playable(cell int) bool {
	below := cell + b.cols
	return b.owner[cell] == nobody && (!b.gravity || below >= len(b.owner) || b.owner[below] != nobody)
}

func (b *board) nextPlayer(player int) int { return (player + 1) % b.players }

// nodeCost estimates the work of making a move, evaluating it and taking it back, in the units of a Budget.
func (b *board) nodeCost() int {
	work := 20*b.line*b.line + 2*len(b.nearby.cells)
	for i := range b.players {
		work += 8 * len(b.sides[i].nearWins)
	}
	return work
}

// markHash is the Zobrist key of a player's mark in a cell. A position's hash is the exclusive or of its marks' keys.
func markHash(cell, player int) uint64 {
	h := uint64(cell*(maxPlayers+1)+player+1) * 0x9e3779b97f4a7c15
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>32
}
