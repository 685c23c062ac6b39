package tournament

import (
	"slices"

	"arcade/internal/code"
)

// Round is the matches that are played at one time. In a knockout they are in the order of the bracket.
type Round []Match

func (r Round) clone() Round {
	c := slices.Clone(r)
	for i := range c {
		c[i].Games = slices.Clone(c[i].Games)
	}
	return c
}

// IndexOf is the position of an entrant's match in the round, or -1.
func (r Round) IndexOf(seed Seed) int {
	return slices.IndexFunc(r, func(m Match) bool { return m.Has(seed) })
}

// Match is one meeting of two entrants: a game, and any replays. A bye or a walkover has no game.
type Match struct {
	Sides  [2]Seed `json:"sides"`
	Games  []Game  `json:"games,omitempty"`
	Over   bool    `json:"over,omitempty"`
	Winner Seed    `json:"winner,omitempty"`
}

// Game is one table of a match.
type Game struct {
	Table  code.Code `json:"table"`
	Seats  [2]Seed   `json:"seats"`
	Over   bool      `json:"over,omitempty"`
	Winner Seed      `json:"winner,omitempty"`
	// Forfeit says that whoever did not win was absent, which may be both.
	Forfeit bool `json:"forfeit,omitempty"`
	// Void says that the game has no result, because its table was closed or it is to be played again.
	Void bool `json:"void,omitempty"`
	// ByHand says that the host or an admin gave the result, whatever happened at the table.
	ByHand bool `json:"by_hand,omitempty"`
}

// Has reports whether an entrant is one of the sides.
func (m Match) Has(seed Seed) bool { return seed != Nobody && slices.Contains(m.Sides[:], seed) }

// Bye reports whether the match has only one side.
func (m Match) Bye() bool { return slices.Contains(m.Sides[:], Nobody) }

// Other is an entrant's opponent.
func (m Match) Other(seed Seed) Seed { return m.Sides[0] + m.Sides[1] - seed }

// Latest is the game that is being played, or was played last.
func (m Match) Latest() (Game, bool) {
	if len(m.Games) == 0 {
		return Game{}, false
	}
	return m.Games[len(m.Games)-1], true
}

// Score is what an entrant has from the match's games: 1 for a win, and a half for a draw.
func (m Match) Score(seed Seed) (score float64) {
	for _, g := range m.Games {
		if g.Winner == seed {
			score++
		} else if g.Drawn() {
			score += 0.5
		}
	}
	return score
}

// Drawn reports whether the game ended level.
func (g Game) Drawn() bool { return g.Over && g.Winner == Nobody && !g.Forfeit && !g.Void }

// GamesCounted is how many games the match has had, less those that have no result.
func (m Match) GamesCounted() (n int) {
	for _, g := range m.Games {
		if !g.Void {
			n++
		}
	}
	return n
}

// ByHand reports whether the host or an admin has decided a game of the match, or had one played again.
func (m Match) ByHand() bool {
	return slices.ContainsFunc(m.Games, func(g Game) bool { return g.ByHand })
}

// Running lists the games that have no result yet.
func (t *Tournament) Running() []Game {
	var running []Game
	for _, m := range t.currentRound() {
		if g, ok := m.Latest(); ok && !g.Over {
			running = append(running, g)
		}
	}
	return running
}

// MatchOf is an entrant's match in the present round.
func (t *Tournament) MatchOf(seed Seed) (Match, bool) {
	if i := t.currentRound().IndexOf(seed); i >= 0 {
		return t.currentRound()[i], true
	}
	return Match{}, false
}

// TableOf is the table at which an entrant is playing, if they are.
func (t *Tournament) TableOf(seed Seed) code.Code {
	m, _ := t.MatchOf(t.unlessWithdrawn(seed))
	if g, _ := m.Latest(); t.Status == Playing && !g.Over {
		return g.Table
	}
	return ""
}

// currentRound is the latest round to have begun, or nil before the first.
func (t *Tournament) currentRound() Round {
	if len(t.Rounds) == 0 {
		return nil
	}
	return t.Rounds[len(t.Rounds)-1]
}

// Games lists the games that have begun in the round.
func (r Round) Games() (games []Game) {
	for _, m := range r {
		games = append(games, m.Games...)
	}
	return games
}
