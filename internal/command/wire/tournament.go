package wire

import (
	"time"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Tournament is a tournament as one caller sees it.
type Tournament struct {
	Code       code.Code           `json:"code"`
	Game       string              `json:"game"`
	Format     tournament.FormatID `json:"format"`
	Details    []string            `json:"details"`
	Host       string              `json:"host"`
	Status     tournament.Status   `json:"status"`
	Seq        int                 `json:"seq"`
	Entrants   []Entrant           `json:"entrants"` // in the order of the standings
	Rounds     [][]Match           `json:"rounds"`   // those that have begun
	RoundCount int                 `json:"round_count"`
	Winner     string              `json:"winner,omitempty"`
	Entered    bool                `json:"entered"`              // whether the caller is an entrant
	YourTable  code.Code           `json:"your_table,omitempty"` // where the caller is playing now

	Name    string                      `json:"name"`
	At      time.Time                   `json:"at,omitzero"` // when it starts by itself
	Every   string                      `json:"every,omitempty"`
	Next    code.Code                   `json:"next,omitempty"`    // next week's, once that is open
	Failure tournament.Failure          `json:"failure,omitempty"` // why it was cancelled when its time came
	Added   bool                        `json:"added,omitempty"`   // whether someone else entered the caller
	Series  []tournament.SeriesStanding `json:"series,omitempty"`  // only in the reply to tournament_show

	state *tournament.Tournament
}

// State is the state from which the description was made.
func (t *Tournament) State() *tournament.Tournament { return t.state }

// Entrant is a row of a Tournament's standings.
type Entrant struct {
	Name            string     `json:"name"`
	Kind            table.Kind `json:"kind"`
	Points          float64    `json:"points"`
	Wins            int        `json:"wins"`
	Draws           int        `json:"draws"`
	Losses          int        `json:"losses"`
	HeadToHead      float64    `json:"head_to_head"`
	SonnebornBerger float64    `json:"sonneborn_berger"`
	Withdrawn       bool       `json:"withdrawn,omitempty"`
	Buchholz        float64    `json:"buchholz"`
	Program         bool       `json:"program,omitempty"`
}

// Match is one meeting in a Tournament. A bye has one player.
type Match struct {
	Players []string    `json:"players"`
	Tables  []code.Code `json:"tables"` // its game, and then any replays
	Over    bool        `json:"over"`
	Winner  string      `json:"winner,omitempty"`
	Result  string      `json:"result"`
	ByHand  bool        `json:"by_hand,omitempty"`
}

// NewTournament describes a tournament for a visitor.
func NewTournament(v *lobby.Visit, t *tournament.Tournament) *Tournament {
	seed := t.SeedOf(v.Me.IDAt(t.Code))
	described := &Tournament{
		Code:       t.Code,
		Game:       t.Tables.Game,
		Format:     t.Format,
		Details:    append([]string{}, t.Details...),
		Host:       t.Host.Name,
		Status:     t.Status,
		Seq:        t.Seq,
		Entrants:   []Entrant{},
		Rounds:     make([][]Match, len(t.Rounds)),
		RoundCount: t.RoundCount(),
		Winner:     t.Entrant(t.Winner()).Name,
		Entered:    seed != tournament.Nobody,
		YourTable:  t.TableOf(seed),
		Name:       t.Name(),
		At:         t.Schedule.At,
		Every:      wording.Every(t.Schedule.Weekly()),
		Next:       t.Schedule.Series.Next,
		Failure:    t.Schedule.Failure,
		Added:      t.Entrant(seed).Added,
		state:      t,
	}
	for _, s := range t.Standings() {
		entrant := t.Entrant(s.Seed)
		described.Entrants = append(described.Entrants, Entrant{
			Name:            entrant.Name,
			Kind:            table.KindOf(entrant.Player),
			Points:          s.Points,
			Wins:            s.Wins,
			Draws:           s.Draws,
			Losses:          s.Losses,
			HeadToHead:      s.HeadToHead,
			SonnebornBerger: s.SonnebornBerger,
			Withdrawn:       entrant.Withdrawn,
			Buchholz:        s.Buchholz,
			Program:         entrant.Program,
		})
	}
	for i, round := range t.Rounds {
		for _, m := range round {
			described.Rounds[i] = append(described.Rounds[i], newMatch(t, m))
		}
	}
	return described
}

func newMatch(t *tournament.Tournament, m tournament.Match) Match {
	match := Match{
		Players: []string{},
		Tables:  []code.Code{},
		Over:    m.Over,
		Winner:  t.Entrant(m.Winner).Name,
		Result:  wording.TournamentResult(m),
		ByHand:  m.ByHand(),
	}
	for _, seed := range m.Sides {
		if seed != tournament.Nobody {
			match.Players = append(match.Players, t.Entrant(seed).Name)
		}
	}
	for _, g := range m.Games {
		match.Tables = append(match.Tables, g.Table)
	}
	return match
}
