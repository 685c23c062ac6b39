package tournament

import (
	"time"

	"arcade/internal/code"
)

// Stage is how far a tournament has come. Only the fields that matter to its status are set, so two stages are equal
// exactly when a list would show the same for both. Package wording puts a stage into words.
type Stage struct {
	Status   Status
	Entrants int // while it waits

	// These are set while it is being played.
	Round, RoundCount int
	Elimination       bool

	Winner string // once it has finished, unless nobody won
}

// Summary is what a list shows of a tournament.
type Summary struct {
	Code     code.Code
	Game     string
	Format   FormatID
	Name     string
	Details  []string
	Host     string
	Status   Status
	Entrants int
	Winner   string
	Round    int // how many rounds have begun

	RoundsAsked  int
	Starts       time.Time // zero unless it has a schedule
	Weekly       bool
	TakesEntries bool
}

// Summary returns what a list shows of the tournament.
func (t *Tournament) Summary() Summary {
	return Summary{
		Code:     t.Code,
		Game:     t.Tables.Game,
		Format:   t.Format,
		Name:     t.Name(),
		Details:  t.Details,
		Host:     t.Host.Name,
		Status:   t.Status,
		Entrants: len(t.Entrants),
		Winner:   t.Entrant(t.Winner()).Name,
		Round:    len(t.Rounds),

		RoundsAsked:  t.RoundsAsked,
		Starts:       t.Schedule.At,
		Weekly:       t.Schedule.Weekly(),
		TakesEntries: t.TakesEntries(),
	}
}

// Stage is how far the tournament has come.
func (t *Tournament) Stage() Stage { return t.Summary().Stage() }

// Stage is how far the tournament has come.
func (s Summary) Stage() Stage {
	stage := Stage{Status: s.Status, Winner: s.Winner}
	switch s.Status {
	case Waiting:
		stage.Entrants = s.Entrants
	case Playing:
		stage.Round = s.Round
		stage.RoundCount = s.Format.roundCount(s.Entrants, s.RoundsAsked)
		stage.Elimination = s.Format.Info().Elimination
	}
	return stage
}
