package tournament

import (
	"cmp"
	"slices"

	"arcade/internal/tournament/matching"
)

// A side is 1 for moving first and -1 for moving second, so a player's sides add up to their balance.
const movesFirst, movesSecond = 1, -1

// swissPlayer is what pairing needs to know of an entrant.
type swissPlayer struct {
	seed    Seed
	points  float64
	met     map[Seed]bool // has Nobody once they have had a bye
	sides   []int         // in the games that they were seated at
	balance int
}

// swissPlayersOf lists those who have not withdrawn, by points and then by seed.
func swissPlayersOf(t *Tournament) []swissPlayer {
	players := make([]swissPlayer, len(t.Entrants))
	for _, s := range t.Standings() {
		players[s.Seed-1] = swissPlayer{seed: s.Seed, points: s.Points, met: map[Seed]bool{}}
	}
	for _, m := range slices.Concat(t.Rounds...) {
		for i, seed := range m.Sides {
			if seed == Nobody {
				continue
			}
			p := &players[seed-1]
			p.met[m.Other(seed)] = true
			if side := [2]int{movesFirst, movesSecond}[i]; len(m.Games) > 0 {
				p.sides = append(p.sides, side)
				p.balance += side
			}
		}
	}
	players = slices.DeleteFunc(players, func(p swissPlayer) bool { return t.Entrant(p.seed).Withdrawn })
	slices.SortStableFunc(players, func(a, b swissPlayer) int { return cmp.Compare(b.points, a.points) })
	return players
}

// mayTake reports whether a side would be neither the player's third running, nor put their sides three apart.
func (p swissPlayer) mayTake(side int) bool {
	n := len(p.sides)
	thirdRunning := n >= 2 && p.sides[n-1] == side && p.sides[n-2] == side
	return !thirdRunning && p.balance*side < 2
}

// dueSide is positive if the player is due to move first, and negative if second. It is larger the more that is so.
func (p swissPlayer) dueSide() int {
	if len(p.sides) == 0 {
		return 0
	}
	return -2*p.balance - p.sides[len(p.sides)-1]
}

func mayFace(first, second swissPlayer) bool {
	return first.mayTake(movesFirst) && second.mayTake(movesSecond)
}

func sidesFit(a, b swissPlayer) bool { return mayFace(a, b) || mayFace(b, a) }

// pairSwiss pairs players who are sorted by points. It returns nil if two would have to meet again, or one would have
// to take a second bye.
//
// It starts from any pairing that keeps the rules, and then grants one wish after another, the weightiest first. A wish
// is granted only if everyone can still be paired, so the search never reaches a dead end.
func pairSwiss(players []swissPlayer) Round {
	p := swissPairing{players: players}
	if len(players) < 2 {
		return nil
	}
	paired := p.begin(sidesFit)
	if !paired {
		paired = p.begin(func(_, _ swissPlayer) bool { return true })
		if !paired {
			return nil
		}
		p.balanceWherePossible()
	}
	p.chooseBye()
	p.keepScoreGroups()
	return p.chooseOpponents()
}

// swissPairing is a round that is being paired. Each vertex of its graph is an index into players, but for a last one
// in an odd field, which stands for the bye.
type swissPairing struct {
	players []swissPlayer
	graph   *matching.Perfect
}

func (p *swissPairing) isBye(vertex int) bool { return vertex == len(p.players) }

func (p *swissPairing) begin(fit func(a, b swissPlayer) bool) (paired bool) {
	p.graph, paired = matching.New(len(p.players)+len(p.players)%2, func(a, b int) bool {
		if p.isBye(b) {
			return !p.players[a].met[Nobody]
		}
		return !p.players[a].met[p.players[b].seed] && fit(p.players[a], p.players[b])
	})
	return paired
}

// balanceWherePossible keeps the rule on sides for as many as it can, in a round that can't keep it for all.
func (p *swissPairing) balanceWherePossible() {
	for i, player := range p.players {
		p.graph.Restrict(i, func(other int) bool { return p.isBye(other) || sidesFit(player, p.players[other]) })
	}
}

// chooseBye gives any bye to the lowest player who can have it.
func (p *swissPairing) chooseBye() {
	bye := len(p.players)
	for i := bye - 1; i >= 0 && bye%2 == 1; i-- {
		granted := p.graph.Restrict(bye, func(other int) bool { return other == i })
		if granted {
			return
		}
	}
}

// keepScoreGroups goes from the top, and lets each player be paired only as far down as they have to be.
func (p *swissPairing) keepScoreGroups() {
	for i, player := range p.players {
		for least := player.points; least > 0; least -= 0.5 {
			granted := p.graph.Restrict(i, func(other int) bool { return p.isBye(other) || p.players[other].points >= least })
			if granted {
				break
			}
		}
	}
}

// chooseOpponents gives each player, from the top, the best opponent that is left. The bye comes last in the round.
func (p *swissPairing) chooseOpponents() Round {
	var round, bye Round
	var waiting []int
	for i, player := range p.players {
		if p.isBye(p.graph.Mate(i)) {
			bye = Round{{Sides: [2]Seed{player.seed, Nobody}}}
		} else {
			waiting = append(waiting, i)
		}
	}
	for len(waiting) > 0 {
		top := waiting[0]
		for _, wanted := range p.byPreference(waiting) {
			granted := p.graph.Restrict(top, func(other int) bool { return other == wanted })
			if granted {
				break
			}
		}
		opponent := p.graph.Mate(top)
		a, b := p.players[top], p.players[opponent]
		if len(round)%2 == 1 { // Otherwise all the favourites would have one side, and then all be due the other.
			a, b = b, a
		}
		round = append(round, Match{Sides: chooseSides(a, b)})
		waiting = slices.DeleteFunc(waiting[1:], func(i int) bool { return i == opponent })
	}
	return append(round, bye...)
}

// byPreference sorts the others who wait as opponents for the first: by points, and then those who are due the other
// side. Among equals, the top half of a score group meets the bottom half in order.
func (p *swissPairing) byPreference(waiting []int) []int {
	top, groupSize := p.players[waiting[0]], 0
	for groupSize < len(waiting) && p.players[waiting[groupSize]].points == top.points {
		groupSize++
	}
	middle := waiting[groupSize/2]
	clash := func(i int) int { return min(max(top.dueSide()*p.players[i].dueSide(), 0), 1) }
	distance := func(i int) int { return max(i-middle, middle-i) }
	return slices.SortedStableFunc(slices.Values(waiting[1:]), func(a, b int) int {
		return cmp.Or(
			cmp.Compare(p.players[b].points, p.players[a].points),
			cmp.Compare(clash(a), clash(b)),
			cmp.Compare(distance(a), distance(b)),
		)
	})
}

// chooseSides lets whoever is more due to move first do so, unless only the other way round keeps the rule on sides.
// Between equals it is a.
func chooseSides(a, b swissPlayer) [2]Seed {
	if b.dueSide() > a.dueSide() {
		a, b = b, a
	}
	if !mayFace(a, b) && mayFace(b, a) {
		a, b = b, a
	}
	return [2]Seed{a.seed, b.seed}
}
