package tournament

import (
	"cmp"
	"math/bits"
	"slices"
)

// Knockout is the format in which the loser of each match is out.
const Knockout FormatID = "knockout"

// MaxGames is the most games in a knockout match. If the last is drawn too, whoever moved second in it goes through.
const MaxGames = 3

type knockout struct{}

var knockoutInfo = FormatInfo{
	ID:   Knockout,
	Help: "each loser is out",
	Rules: []Rule{
		{"Knockout", "Lose, and you are out. The bracket and its byes are drawn by lot."},
		{"Draws", "Replayed with sides swapped. A third draw wins it for whoever moved second."},
	},
	Elimination: true,
	MaxEntrants: 64,
}

func (knockout) Info() FormatInfo { return knockoutInfo }

func (knockout) RoundCount(entrants, _ int) int { return bits.Len(uint(entrants - 1)) }

// Pair fills the first round up to a power of two with byes, which go to the top seeds and never meet.
// Each later round pairs the winners of neighbouring matches.
func (knockout) Pair(t *Tournament) Round {
	if len(t.Rounds) > 0 {
		return pairWinners(t.currentRound())
	}
	order := []int{1}
	for range t.RoundCount() {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)+1-seed)
		}
		order = doubled
	}
	round := make(Round, len(order)/2)
	for i := range round {
		round[i].Sides = [2]Seed{t.seedOrNobody(order[2*i]), t.seedOrNobody(order[2*i+1])}
	}
	return round
}

// Settle replays a drawn game with the sides swapped. In the first game, whoever has moved first less often does so.
// Someone has to go through, so a game that had no result is played again.
func (knockout) Settle(t *Tournament, m Match) Settlement {
	last, played := m.Latest()
	if played && !last.Drawn() && !last.Void {
		return Settlement{Over: true, Winner: last.Winner}
	}
	if winner, ok := t.walkover(m); ok {
		return Settlement{Over: true, Winner: winner}
	}
	switch a, b := m.Sides[0], m.Sides[1]; {
	case last.Void:
		return Settlement{Seats: last.Seats}
	case m.GamesCounted() == MaxGames:
		return Settlement{Over: true, Winner: last.Seats[1]}
	case played:
		return Settlement{Seats: [2]Seed{last.Seats[1], last.Seats[0]}}
	case t.firstMoveBalance(b) < t.firstMoveBalance(a):
		return Settlement{Seats: [2]Seed{b, a}}
	default:
		return Settlement{Seats: m.Sides}
	}
}

// Rank goes by the last round that each entrant won.
func (knockout) Rank(t *Tournament, standings []Standing) {
	lastWon := make([]int, len(t.Entrants)+1) // Indexed by seed, with room for Nobody.
	for i, round := range t.Rounds {
		for _, m := range round {
			lastWon[m.Winner] = i + 1
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(lastWon[b.Seed], lastWon[a.Seed]) })
}

func (knockout) StillIn(t *Tournament, seed Seed) bool {
	m, paired := t.MatchOf(seed)
	return paired && (!m.Over || m.Winner == seed)
}

func (knockout) Winner(t *Tournament) Seed { return t.currentRound()[0].Winner }

// Bracket is all the rounds of an elimination tournament that has started. The rounds to come hold the sides that are
// known so far.
func (t *Tournament) Bracket() []Round {
	bracket := slices.Clone(t.Rounds)
	for len(bracket) < t.RoundCount() {
		bracket = append(bracket, pairWinners(bracket[len(bracket)-1]))
	}
	return bracket
}

func pairWinners(previous Round) Round {
	round := make(Round, len(previous)/2)
	for i := range round {
		round[i].Sides = [2]Seed{previous[2*i].Winner, previous[2*i+1].Winner}
	}
	return round
}
