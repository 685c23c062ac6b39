package tournament

// RoundRobin is the format in which everyone meets everyone else once.
const RoundRobin FormatID = "round-robin"

type roundRobin struct{}

var roundRobinInfo = FormatInfo{
	ID:   RoundRobin,
	Help: "everyone plays everyone",
	Rules: []Rule{
		{"Round robin", "Everyone meets once: 1 point for a win, half for a draw. A bye scores nothing."},
		{"Ties", "Points against each other (H2H), then the points of those you beat and half of those you " +
			"drew with (SB), then wins, then the lot."},
	},
	MaxEntrants: 64,
	TieBreak:    HeadToHead,
}

func (roundRobin) Info() FormatInfo { return roundRobinInfo }

// RoundCount adds a round to an odd field, in which everyone has one bye.
func (roundRobin) RoundCount(entrants, _ int) int { return entrants - 1 + entrants%2 }

// Pair follows a Berger table. All seeds but the last stand in a circle and pair off across it. The one who is left
// over meets the last seed, or in an odd field has the bye.
func (roundRobin) Pair(t *Tournament) Round {
	played, circle := len(t.Rounds), t.RoundCount()
	pivot := played * (circle + 1) / 2
	at := func(offset int) Seed { return Seed((pivot+offset+circle)%circle + 1) }
	var round Round
	for k := 1; k <= circle/2; k++ {
		round = append(round, Match{Sides: [2]Seed{at(k), at(-k)}})
	}
	sides := [2]Seed{at(0), t.seedOrNobody(circle + 1)}
	if played%2 == 1 && sides[1] != Nobody {
		sides[0], sides[1] = sides[1], sides[0]
	}
	return append(round, Match{Sides: sides})
}

func (roundRobin) Settle(t *Tournament, m Match) Settlement { return t.settleSingleGame(m) }

func (roundRobin) Rank(t *Tournament, standings []Standing) { t.rankByPoints(standings, HeadToHead) }

func (roundRobin) StillIn(*Tournament, Seed) bool { return true }

func (roundRobin) Winner(t *Tournament) Seed { return t.leader() }
