package inarow

import (
	"math/rand/v2"
	"slices"

	"arcade/internal/game"
)

const (
	noise     = 3.0  // a move that is not searched has its priority raised by up to this many times itself
	fineNoise = 0.05 // just enough to vary the choice between equal moves

	shallowWidth        = 3 // how many moves a shallow search compares
	shallowForcingDepth = 2
	shallowMaxNDepth    = 3
	openingMarks        = 4 // with fewer marks than this there is no shallow search, so that games vary
	deepForcingDepth    = 10
)

// skill is how a level plays. It goes wrong as a person does, by giving some moves less thought than others: each
// number is a chance, from 0 to 1. Every level takes a win.
type skill struct {
	// searches is the chance of a deep search. Failing that, checksForks is the chance of a look at all threats and
	// forks, and failing that, countsLines of playing where the most lines meet. Any other move just adds to a cluster.
	searches, checksForks, countsLines float64
	// work limits a deep search. With 0, only the time does.
	work int
	// A move that gets less thought than checksForks may overlook a threat, and more often one along a diagonal.
	seesStraight, seesDiagonal float64
}

// skills has a skill for each level.
type skills = [len(game.Levels)]skill

// Each kind of board has its own skills, because a lapse that costs little on one loses at once on another.
var (
	gravitySkills = skills{
		{seesStraight: 0.5, seesDiagonal: 0.3},
		{countsLines: 0.5, seesStraight: 0.8, seesDiagonal: 0.6},
		{checksForks: 0.4, countsLines: 0.75, seesStraight: 1, seesDiagonal: 1},
		{searches: 0.55, work: 5_000_000, checksForks: 0.7, countsLines: 1, seesStraight: 1, seesDiagonal: 1},
		{searches: 0.88, checksForks: 1},
		{searches: 1},
	}
	flatSkills = skills{
		{seesStraight: 0.3, seesDiagonal: 0.1},
		{searches: 0.04, work: 1_000_000, countsLines: 0.18, seesStraight: 0.55, seesDiagonal: 0.4},
		{searches: 0.21, work: 1_000_000, checksForks: 0.05, countsLines: 0.3, seesStraight: 1, seesDiagonal: 1},
		{searches: 0.55, work: 5_000_000, checksForks: 0.15, countsLines: 0.45, seesStraight: 1, seesDiagonal: 1},
		{searches: 0.83, checksForks: 0.3, countsLines: 0.55, seesStraight: 1, seesDiagonal: 1},
		{searches: 1},
	}
	cubeSkills = skills{
		{seesStraight: 0.75, seesDiagonal: 0.55},
		{countsLines: 0.25, seesStraight: 0.92, seesDiagonal: 0.8},
		{checksForks: 0.12, countsLines: 0.45, seesStraight: 1, seesDiagonal: 1},
		{searches: 0.33, work: 1_000_000, checksForks: 0.35, countsLines: 0.65, seesStraight: 1, seesDiagonal: 1},
		{searches: 0.75, work: 20_000_000, checksForks: 0.5, countsLines: 0.7, seesStraight: 1, seesDiagonal: 1},
		{searches: 1},
	}
)

func skillsFor(b *board) skills {
	switch {
	case b.gravity:
		return gravitySkills
	case b.layers > 1:
		return cubeSkills
	}
	return flatSkills
}

// choose picks a move for a player who can't win at once. It reports whether a longer search would change nothing.
func (s skill) choose(b *board, budget *Budget, rng *rand.Rand) (cell int, settled bool) {
	if rng.Float64() < s.searches {
		if s.work > 0 {
			budget = budget.Half(s.work)
		}
		return b.deepMove(budget, rng)
	}
	if rng.Float64() < s.checksForks {
		return b.shallowMove(budget, rng), false
	}
	seen, overlooked := s.lookForThreats(b, rng)
	if seen != noCell {
		return seen, false
	}
	moves := b.shortlist(noise, rng)
	if rng.Float64() >= s.countsLines {
		moves = append(b.clusterMoves(rng), moves...)
	}
	// A threat's cell always has a high priority, which must not make up for overlooking it.
	first := slices.IndexFunc(moves, func(cell int) bool { return !slices.Contains(overlooked, cell) })
	return moves[max(first, 0)], false
}

// lookForThreats returns the first threat of an opponent's that the player notices, or else those that they overlook.
func (s skill) lookForThreats(b *board, rng *rand.Rand) (seen int, overlooked []int) {
	for opponent := 1; opponent < b.players; opponent++ {
		for _, r := range b.sides[opponent].nearWins {
			if b.marksNeeded(r) != 1 || !b.playable(b.gap(r)) {
				continue
			}
			chance := s.seesDiagonal
			if b.isStraight(r) {
				chance = s.seesStraight
			}
			if rng.Float64() < chance {
				return b.gap(r), nil
			}
			overlooked = append(overlooked, b.gap(r))
		}
	}
	return noCell, overlooked
}

// clusterMoves lists, in any order, the moves that touch any mark, whether or not they add to a line or block one.
// Under gravity they are those that build on the bot's own towers.
func (b *board) clusterMoves(rng *rand.Rand) []int {
	joinsCluster := b.touchesMark
	if b.gravity {
		joinsCluster = func(cell int) bool { return cell+b.cols < b.cells() && b.owner[cell+b.cols] == me }
	}
	var moves, others []int
	for _, cell := range b.nearby.cells {
		switch {
		case !b.playable(cell):
		case joinsCluster(cell):
			moves = append(moves, cell)
		default:
			others = append(others, cell)
		}
	}
	if len(moves) == 0 {
		moves = others
	}
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

func (b *board) touchesMark(cell int) bool {
	for _, direction := range b.directions {
		for _, sign := range [...]int{-1, 1} {
			p := b.point(cell).Step(direction, sign)
			if p.Within(b.cols, b.rows) && p.Layer >= 0 && p.Layer < b.layers && b.owner[b.cell(p)] != nobody {
				return true
			}
		}
	}
	return false
}

// shallowMove sees every player's threats and forks, and then compares its first few safe moves by a shallow search.
func (b *board) shallowMove(budget *Budget, rng *rand.Rand) int {
	moves := b.safest(b.shortlist(noise, rng))
	if b.cells()-b.free < min(openingMarks, b.cells()/tinyBoard) {
		return moves[0]
	}
	candidates := moves[:min(len(moves), shallowWidth)]
	if b.players > 2 {
		return searchMaxN(b, budget, candidates, shallowMaxNDepth)
	}
	cell, _ := searchAlphaBeta(b, budget, candidates, searchLimit{depth: 1, forcingDepth: shallowForcingDepth})
	return cell
}

// deepMove searches all the safe moves as deeply as the budget allows.
func (b *board) deepMove(budget *Budget, rng *rand.Rand) (cell int, settled bool) {
	moves := b.safest(b.shortlist(fineNoise, rng))
	switch {
	case len(moves) == 1:
		return moves[0], true
	case b.players > 2:
		return searchMaxN(b, budget, moves, b.free), false
	case b.cells() <= tinyBoard:
		budget = untimedBudget()
	}
	return searchAlphaBeta(b, budget, moves, searchLimit{depth: b.free, forcingDepth: deepForcingDepth})
}
