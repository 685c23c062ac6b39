package connect4

import (
	"slices"
	"sync/atomic"

	"arcade/internal/bot/inarow"
)

// goal is the worst result that a player would accept. A win counts one, plus one for each disc that the winner has
// left to play, and a loss is the negative of that. So the goal win is met by any win, and a higher one only by a
// quick one.
type goal int8

const (
	draw goal = 0
	win  goal = 1
)

// opposite is the goal that the opponent must reach for this one to fail: a draw stops a win, and a win stops a draw.
func (g goal) opposite() goal { return win - g }

// winAfter is the result for the player whose disc wins after so many more have been played.
func (b bitboard) winAfter(discs int) goal { return goal(b.empty().count()-discs+1) / 2 }

// positionWork is what solving one position costs, in the units of inarow.Budget.
const positionWork = 80

var centreFirst = [cols]int{3, 2, 4, 1, 5, 0, 6}

// solver plays positions out to the end of the game.
type solver struct {
	budget *inarow.Budget
	proofs *proofs
}

// improve returns a column that is proved to keep the best possible result. If time runs out first, it returns the
// suggested column, or the next safe one if the suggestion is proved to lose. The player to act must have no immediate
// win.
func (s solver) improve(b bitboard, suggested int) int {
	safe := b.safeMoves()
	var order []int
	for _, col := range append([]int{suggested}, centreFirst[:]...) {
		if safe&column(col) != 0 && !slices.Contains(order, col) {
			order = append(order, col)
		}
	}
	for _, g := range [...]goal{win, draw} {
		for _, col := range order {
			cell := safe & column(col)
			denied := s.canForce(b.play(cell), (b.mine | cell).completions(), g.opposite())
			switch {
			case s.budget.Spent() && g == win:
				return suggested
			case s.budget.Spent() || !denied:
				return col
			}
		}
	}
	return suggested
}

// candidate is a move, with the empty cells that would complete a line for the mover afterwards.
type candidate struct {
	cell, threats cells
	priority      int
}

// canForce reports whether the player to act can force a goal. The player must have no immediate win, and threats are
// the cells that would complete a line of the opponent's. The result is meaningless once the budget is spent.
func (s solver) canForce(b bitboard, threats cells, g goal) bool {
	safe := b.safe(threats & b.empty())
	switch {
	case b.empty() == 0:
		return g <= draw
	case safe == 0:
		return g <= -b.winAfter(1)
	case g <= -b.winAfter(3):
		return true
	case g > b.winAfter(2) || b.stoppedByFollowUp(g):
		return false
	}
	s.budget.Spend(positionWork)
	if s.budget.Spent() {
		return false
	}
	if reached, known := s.proofs.lookup(b.key(), g); known {
		return reached
	}
	var buffer [cols]candidate
	candidates := buffer[:0]
	for _, col := range centreFirst {
		cell := safe & column(col)
		if cell == 0 {
			continue
		}
		next := b.play(cell)
		if denied, known := s.proofs.lookup(next.key(), g.opposite()); known {
			if !denied {
				return true
			}
			continue
		}
		made := (b.mine | cell).completions() & next.empty()
		candidates = insert(candidates, candidate{cell, made, made.count()})
	}
	reached := false
	for _, c := range candidates {
		reached = !s.canForce(b.play(c.cell), c.threats, g.opposite())
		if reached {
			break
		}
	}
	if !s.budget.Spent() {
		s.proofs.store(b.key(), g, reached)
	}
	return reached
}

// insert adds a candidate to a list that is sorted by falling priority, after any of equal priority.
func insert(candidates []candidate, c candidate) []candidate {
	candidates = append(candidates, c)
	for i := len(candidates) - 1; i > 0 && candidates[i-1].priority < c.priority; i-- {
		candidates[i], candidates[i-1] = candidates[i-1], c
	}
	return candidates
}

// stoppedByFollowUp reports whether the opponent can stop the goal just by always playing on top of the player's disc.
// When every column has an even number of empty cells, that gives the opponent every empty cell in the even rows.
func (b bitboard) stoppedByFollowUp(g goal) bool {
	if g < draw || b.playable()&evenRows != 0 || (b.mine | b.empty()&oddRows).hasFour() {
		return false
	}
	return g >= win || (b.theirs() | b.empty()&evenRows).hasFour()
}

// proofs is the solver's transposition table, of 16 MiB. A proved result stays true, so all games share one table and
// it is never cleared. Its length is a prime, which spreads the keys evenly.
//
// An entry holds a position's whole key, then a byte for a goal, and last a bit that says whether it can be reached.
type proofs [2_097_143]atomic.Uint64

const keyShift = 9

// store records whether the player to act can reach a goal.
func (p *proofs) store(key uint64, g goal, reached bool) {
	entry := key<<keyShift | uint64(uint8(g))<<1
	if reached {
		entry |= 1
	}
	p[key%uint64(len(p))].Store(entry)
}

// lookup reports whether the player to act can reach a goal, if that follows from what is stored.
func (p *proofs) lookup(key uint64, g goal) (reached, known bool) {
	entry := p[key%uint64(len(p))].Load()
	if entry>>keyShift != key {
		return false, false
	}
	proved, reached := goal(entry>>1), entry&1 == 1
	// Whoever can reach a goal can reach any lower one, and whoever can't reach it can't reach a higher one.
	return reached, proved == g || reached == (proved > g)
}
