package inarow

// maxNWidth is how many moves the search tries in each position.
const maxNWidth = 5

// scores is what a position is worth to each player.
type scores [maxPlayers]int

// maxNSearch is the search for three or more players. It assumes that each plays what is best for themselves.
type maxNSearch struct {
	*board
	budget *Budget
}

// searchMaxN picks one of the moves by iterative deepening, until the budget is spent or maxDepth is reached.
func searchMaxN(b *board, budget *Budget, moves []int, maxDepth int) int {
	s := maxNSearch{b, budget}
	choice := moves[0]
	for depth := range maxDepth {
		best, bestScore := noCell, -infinity
		for _, cell := range moves {
			score := s.scoreMove(cell, me, depth)[me]
			if score > bestScore {
				best, bestScore = cell, score
			}
		}
		if budget.Spent() || bestScore <= -winScore {
			break
		}
		choice = best
		if bestScore >= winScore {
			break
		}
	}
	return choice
}

func (s maxNSearch) scoreMove(cell, player, depth int) scores {
	s.makeMove(cell, player)
	defer s.unmakeMove(cell)
	return s.score(s.nextPlayer(player), depth)
}

func (s maxNSearch) score(player, depth int) scores {
	if s.free == 0 {
		return scores{}
	}
	s.budget.Spend(s.nodeCost())
	if s.budget.Spent() {
		return scores{}
	}
	if _, count := s.threats(player); count > 0 {
		return s.winScores(player)
	}
	if block, threats := s.threats(s.nextPlayer(player)); threats > 0 {
		return s.scoreMove(block, player, depth-1)
	}
	if depth <= 0 {
		return s.evaluate()
	}
	var buffer [maxNWidth]candidate
	var best scores
	for i, move := range s.topMoves(player, buffer[:0]) {
		p := s.scoreMove(int(move.cell), player, depth-1)
		if i == 0 || p[player] > best[player] {
			best = p
		}
	}
	return best
}

func (s maxNSearch) winScores(winner int) (p scores) {
	for player := range s.players {
		p[player] = -winScore - s.free
	}
	p[winner] = winScore + s.free
	return p
}

// evaluate scores each player by how far the value of their windows exceeds the average of their opponents'.
func (s maxNSearch) evaluate() (p scores) {
	total := 0
	for _, side := range s.sides[:s.players] {
		total += int(side.total)
	}
	for player, side := range s.sides[:s.players] {
		p[player] = int(side.total) - (total-int(side.total))/(s.players-1)
	}
	return p
}
