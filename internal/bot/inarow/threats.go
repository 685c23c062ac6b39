package inarow

import "slices"

// threats returns a player's first threat and how many they have, counting no further than two.
func (b *board) threats(player int) (first, count int) {
	first = noCell
	for _, r := range b.sides[player].nearWins {
		if b.marksNeeded(r) != 1 {
			continue
		}
		if cell := b.gap(r); cell != first && b.playable(cell) {
			if first != noCell {
				return first, 2
			}
			first, count = cell, 1
		}
	}
	return first, count
}

// marksNeeded counts the marks that a window still needs to win. It is 0 for a blocked window.
func (b *board) marksNeeded(r windowRef) int {
	if w := b.windows[r.window]; w.blocked == 0 {
		return b.line - int(w.marks)
	}
	return 0
}

// gap is the first empty cell of a window that has one.
func (b *board) gap(r windowRef) int {
	cell := r.start
	for b.owner[cell] != nobody {
		cell += r.step
	}
	return cell
}

// gaps are the empty cells of a window that lacks two marks.
func (b *board) gaps(r windowRef) (first, second int) {
	first = b.gap(r)
	return first, b.gap(windowRef{start: first + r.step, step: r.step})
}

// forks counts the forks of a player who has no threat yet, and returns one of them.
func (b *board) forks(player int) (one, count int) {
	if b.gravity {
		return b.forksByTrial(player)
	}
	// In a window that lacks two marks, playing either gap makes the other gap, its partner, a threat. A cell with two
	// different partners is a fork.
	const none, several = 0, -1
	clear(b.partners)
	pair := func(cell, other int) {
		switch partner := int16(other + 1); b.partners[cell] {
		case none:
			b.partners[cell] = partner
		case partner, several:
		default:
			b.partners[cell], one = several, cell
			count++
		}
	}
	for _, r := range b.sides[player].nearWins {
		if b.marksNeeded(r) == 2 {
			first, second := b.gaps(r)
			pair(first, second)
			pair(second, first)
		}
	}
	return one, count
}

// forksByTrial counts forks by playing each move. Under gravity that is needed, because a move can also make a threat
// by filling the cell under a winning one.
func (b *board) forksByTrial(player int) (one, count int) {
	for _, cell := range b.nearby.cells {
		if b.playable(cell) && b.isFork(cell, player) {
			one = cell
			count++
		}
	}
	return one, count
}

func (b *board) isFork(cell, player int) bool {
	b.makeMove(cell, player)
	defer b.unmakeMove(cell)
	_, threats := b.threats(player)
	_, replies := b.threats(b.nextPlayer(player))
	return threats == 2 && replies == 0
}

// forcesWin reports whether a player can win within so many moves by making a threat with each, so that every reply is
// forced. To keep the search narrow, each move must share a window with the previous one. Neither player may have a
// threat yet.
func (b *board) forcesWin(budget *Budget, player, previous, moves int) bool {
	var buffer [32]int
	for _, cell := range b.forcingMoves(player, buffer[:0]) {
		if previous != noCell && !b.shareNearWin(player, previous, cell) {
			continue
		}
		wins := b.forcesWinFrom(budget, player, cell, moves)
		if wins {
			return true
		}
	}
	return false
}

// forcesWinFrom is one step of forcesWin. It plays the cell and the reply that this forces, and searches on from there.
func (b *board) forcesWinFrom(budget *Budget, player, cell, moves int) bool {
	if moves == 0 {
		return false
	}
	budget.Spend(b.nodeCost())
	if budget.Spent() {
		return false
	}
	opponent := b.nextPlayer(player)
	b.makeMove(cell, player)
	defer b.unmakeMove(cell)
	block, threats := b.threats(player)
	if _, replies := b.threats(opponent); replies > 0 || threats == 0 {
		return false
	}
	if threats == 2 {
		return true
	}
	b.makeMove(block, opponent)
	defer b.unmakeMove(block)
	if _, uncovered := b.threats(player); uncovered > 0 {
		return true
	}
	if counter, counters := b.threats(opponent); counters > 0 {
		return counters == 1 && b.forcesWinFrom(budget, player, counter, moves-1)
	}
	return b.forcesWin(budget, player, cell, moves-1)
}

// shareNearWin reports whether a marked cell and an empty one lie in a window of the player's that lacks two marks.
func (b *board) shareNearWin(player, marked, empty int) bool {
	for r := range b.windowsThrough(marked) {
		if b.marksNeeded(r) == 2 && int(b.windows[r.window].owner) == player {
			if first, second := b.gaps(r); first == empty || second == empty {
				return true
			}
		}
	}
	return false
}

// forcingMoves appends to cells, up to its capacity, the moves that leave a window of the player's one mark short of
// winning.
func (b *board) forcingMoves(player int, cells []int) []int {
	for _, r := range b.sides[player].nearWins {
		if b.marksNeeded(r) != 2 {
			continue
		}
		first, second := b.gaps(r)
		for _, cell := range [...]int{first, second} {
			if len(cells) < cap(cells) && b.playable(cell) && !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
