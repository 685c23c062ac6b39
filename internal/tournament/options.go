package tournament

import (
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// OptionsFor declares every option of a new tournament: its own, and those of a table that don't concern the seats.
func OptionsFor(g game.Game) []game.Option {
	wait := game.Option{
		Name:    "wait",
		Label:   "Wait",
		Type:    game.Text,
		Choices: []string{"1m", "2m", "5m", "10m", "1h", "1d"},
		Derive:  defaultWait,
		Tidy:    tidyWait,
		Help:    "How long a game waits for a first move, or with no clock for any move.",
	}
	ofTables := slices.DeleteFunc(game.ForCompetition(table.OptionsFor(g)), func(o game.Option) bool {
		return slices.Contains([]string{"seats", "order", "symbol"}, o.Name)
	})
	return slices.Concat([]game.Option{formatOption()}, ofTables, []game.Option{wait})
}

func formatOption() game.Option {
	var choices, clauses []string
	for _, info := range Formats() {
		choices = append(choices, string(info.ID))
		clauses = append(clauses, info.Help)
	}
	help := strings.Join(clauses, ", or ")
	return game.Option{
		Name:    "format",
		Label:   "Format",
		Type:    game.Choice,
		Choices: choices,
		Default: choices[0],
		Help:    strings.ToUpper(help[:1]) + help[1:] + ".",
	}
}

// New returns a tournament with no entrants, from the options that its host typed. The lot decides its seeding.
func New(g game.Game, typed []game.Setting, host account.Player, now time.Time, lot uint64) (*Tournament, error) {
	all, err := game.Resolve(OptionsFor(g), typed)
	if err != nil {
		return nil, err
	}
	ofTables := slices.DeleteFunc(slices.Clone(all), func(s game.Setting) bool {
		return s.Name == "format" || s.Name == "wait"
	})
	seats := []game.Setting{{Name: "seats", Value: "open,open"}, {Name: "order", Value: "listed"}}
	setup, err := table.ParseSetup(g, append(ofTables, seats...), table.People{})
	if err != nil {
		return nil, err
	}
	t := &Tournament{
		Code:    code.New(),
		Format:  FormatID(all.Text("format")),
		Host:    host,
		Opened:  now,
		Title:   g.Info().Title,
		Details: setup.Details(g),
		Tables:  setup,
		Lot:     lot,
		Status:  Waiting,
	}
	wait, err := clock.Parse(all.Text("wait"))
	t.Tables.Terms.Tournament = table.Tournament{Code: t.Code, Wait: wait}
	return t, err
}

func defaultWait(earlier game.Options) string {
	control, _ := clock.Parse(earlier.Text("clock")) // Resolve has already checked the clock.
	switch {
	case control.None():
		return "10m"
	case control.Live():
		return "5m"
	default:
		return clock.Control{Base: control.Base.Truncate(time.Minute), PerMove: true}.String()
	}
}

func tidyWait(typed string) (string, error) {
	wait, err := clock.Parse(typed)
	if err != nil || !wait.PerMove {
		return "", game.BadOption("wait must be a time from 1s to 30d, like 90s, 5m or 1d, not %s.", refusal.Quote(typed))
	}
	return wait.String(), nil
}
