package inarow

import (
	"cmp"
	"context"
	"slices"

	"arcade/internal/game"
)

const (
	// rival is the other player in a game of two.
	rival = 1
	// longestWin is the most moves of the winner's in a win that the prover looks for.
	longestWin = 10
	// maxPreparations is how many of those may come before the run of threats that ends the game.
	maxPreparations = 2
)

// prover looks for forced wins on a board that has too many moves to search. The attacker tries only moves that make a
// threat or prepare a winning run of threats, as an open three does in Gomoku. The defender tries every reply. So it
// can miss a win, as it does once its budget is spent, but a win that it finds is real.
type prover struct {
	*board
	budget *Budget
}

// horizon is what an attacker has left: moves in all, and how many of them may be preparations.
type horizon struct{ moves, preparations int }

// QuickWin counts the moves in the quickest win that threats can force for the player to act, up to a limit, of which
// so many may be quiet preparations. It is 0 if none is found. It costs far less than Evaluate, so it suits a search
// through many positions.
func QuickWin(ctx context.Context, p Position, longest, preparations int) int {
	search := prover{newBoard(p), FixedBudget(ctx, evaluationWork/10)}
	for moves := 1; moves <= longest; moves++ {
		_, wins := search.attack(me, horizon{moves, preparations})
		if wins {
			return moves
		}
	}
	return 0
}

// proveWin looks for the quickest forced win for the player to act.
func proveWin(ctx context.Context, b *board) (v verdict, found bool) {
	p := prover{b, FixedBudget(ctx, evaluationWork)}
	for moves := 2; moves <= longestWin; moves++ {
		cell, wins := p.attack(me, horizon{moves, maxPreparations})
		if wins {
			return verdict{cell: cell, proof: game.Proof{Result: game.Won, Moves: moves}}, true
		}
	}
	return verdict{}, false
}

// measureLoss finds the longest resistance for the player to act, who has been proved to lose.
func measureLoss(ctx context.Context, b *board) verdict {
	p := prover{b, FixedBudget(ctx, evaluationWork)}
	v := verdict{cell: b.options(me)[0], proof: game.Proof{Result: game.Lost}}
	for moves := 1; moves <= longestWin && !p.budget.Spent(); moves++ {
		defences := p.defences(me, moves, 1)
		if len(defences) == 0 {
			v.proof.Moves = moves
			break
		}
		v.cell = defences[0]
	}
	return v
}

// attack returns a move with which the player to act forces a win.
func (p prover) attack(player int, h horizon) (cell int, wins bool) {
	if cell, count := p.threats(player); count > 0 {
		return cell, true
	}
	if h.moves <= 1 || !p.budget.Spend(p.nodeCost()) {
		return noCell, false
	}
	if block, count := p.threats(p.nextPlayer(player)); count > 0 {
		return block, count == 1 && p.winsWith(player, block, horizon{h.moves - 1, h.preparations})
	}
	var forcing [32]int
	for _, cell := range p.forcingMoves(player, forcing[:0]) {
		wins := p.forcesWinFrom(p.budget, player, cell, h.moves-1)
		if wins {
			return cell, true
		}
	}
	if h.preparations == 0 {
		return noCell, false
	}
	var promising [alphaBetaWidth]candidate
	for _, c := range p.topAttacks(player, promising[:0]) {
		wins := p.winsWith(player, int(c.cell), horizon{h.moves - 1, h.preparations - 1})
		if wins {
			return int(c.cell), true
		}
	}
	return noCell, false
}

// winsWith reports whether a move leaves the other player with no defence. The horizon is what is left after it.
func (p prover) winsWith(player, cell int, h horizon) bool {
	p.budget.Spend(p.nodeCost())
	p.makeMove(cell, player)
	defer p.unmakeMove(cell)
	defender := p.nextPlayer(player)
	if _, count := p.threats(defender); count > 0 || p.free == 0 {
		return false
	}
	_, threatens := p.attack(player, horizon{moves: h.moves})
	if !threatens {
		return false
	}
	return !slices.ContainsFunc(p.replies(defender), func(reply int) bool { return p.holds(defender, reply, h) })
}

// defences returns up to so many of the player's moves after which no win within so many moves is found against them.
func (p prover) defences(player, moves, most int) []int {
	var found []int
	for _, cell := range p.replies(player) {
		// Once the budget is spent every move seems to hold, and only the first is wanted.
		if len(found) == most || len(found) > 0 && p.budget.Spent() {
			break
		}
		holds := p.holds(player, cell, horizon{moves, maxPreparations})
		if holds {
			found = append(found, cell)
		}
	}
	return found
}

// holds reports whether no win is found against a defender's move.
func (p prover) holds(defender, cell int, h horizon) bool {
	p.budget.Spend(p.nodeCost())
	p.makeMove(cell, defender)
	defer p.unmakeMove(cell)
	_, loses := p.attack(p.nextPlayer(defender), h)
	return !loses
}

// replies is options, with the work of listing them counted.
func (p prover) replies(player int) []int {
	const scanWork, sortWork = 3, 100
	cells := p.options(player)
	p.budget.Spend(scanWork*p.cells() + sortWork*len(cells))
	return cells
}

// options lists the moves of a player who can't win at once, the most promising first. It has only the block if there
// is a threat to block. It leaves out a distant cell that shares no open window with a mark, which is as good as a
// pass.
func (b *board) options(player int) []int {
	if block, count := b.threats(b.nextPlayer(player)); count > 0 {
		return []int{block}
	}
	var candidates []candidate
	for cell := range b.cells() {
		inPlay := b.nearby.has(cell) || b.sides[me].cellValue[cell] > 0 || b.sides[rival].cellValue[cell] > 0
		if inPlay && b.playable(cell) {
			candidates = append(candidates, candidate{int32(cell), b.priority(cell, player)})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.priority, a.priority) })
	cells := make([]int, len(candidates))
	for i, c := range candidates {
		cells[i] = int(c.cell)
	}
	return cells
}

// topAttacks appends to best, up to its capacity, the moves that add most to a player's own windows.
func (b *board) topAttacks(player int, best []candidate) []candidate {
	for _, cell := range b.nearby.cells {
		if value := b.sides[player].cellValue[cell]; value > 0 && b.playable(cell) {
			best = insertSorted(best, candidate{int32(cell), value})
		}
	}
	return best
}
