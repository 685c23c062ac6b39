package tournament

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/chat"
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
	return slices.Concat([]game.Option{formatOption()}, ofTables, []game.Option{wait}, eventOptions)
}

const (
	maxRounds    = 30
	maxNameWidth = 40
	maxAhead     = 366 * 24 * time.Hour
)

// eventOptions say what a tournament is called, how long it is and when it starts.
var eventOptions = []game.Option{
	{
		Name: "rounds", Label: "Rounds", Type: game.Text, Default: "auto", Tidy: tidyRounds,
		Choices: []string{"auto", "3", "4", "5", "6", "7", "9"}, Help: "Of a Swiss. Auto is as many as the field needs.",
	},
	{Name: "name", Label: "Name", Type: game.Text, Tidy: tidyName, Help: "What to call it, such as Friday Blitz."},
	{
		Name: "at", Label: "Starts", Type: game.Text, Choices: []string{"", "10m", "1h", "17:00", "fri 17:00"},
		Help: "When it starts by itself: 20m, fri 17:00 or 2026-12-31T17:00. Without it, you start it.",
	},
	{
		Name: "every", Label: "Repeats", Type: game.Choice, Choices: []string{"never", "week"}, Default: "never",
		Help: "A weekly series keeps a table of points.",
	},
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
// Now is in the time zone in which the option "at" is read.
func New(g game.Game, typed []game.Setting, host account.Player, now time.Time, lot uint64) (*Tournament, error) {
	all, err := game.Resolve(OptionsFor(g), typed)
	if err != nil {
		return nil, err
	}
	ofTables := slices.DeleteFunc(slices.Clone(all), func(s game.Setting) bool {
		isThis := func(o game.Option) bool { return o.Name == s.Name }
		return s.Name == "format" || s.Name == "wait" || slices.ContainsFunc(eventOptions, isThis)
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
	t.OwnName, t.RoundsAsked = all.Text("name"), all.Number("rounds")
	if t.RoundsAsked > 0 && !t.Format.Info().ChoosesRounds {
		return nil, game.BadOption("A %s has as many rounds as its field needs. To set rounds, use format=swiss.",
			t.Format.Name())
	}
	if t.Schedule, err = scheduleOf(all, t.Code, now); err != nil {
		return nil, err
	}
	wait, err := clock.Parse(all.Text("wait"))
	t.Tables.Terms.Tournament = table.Tournament{Code: t.Code, Wait: wait}
	return t, err
}

func scheduleOf(all game.Options, c code.Code, now time.Time) (s Schedule, err error) {
	typed, weekly := all.Text("at"), all.Text("every") == "week"
	slot, isSlot := calendar.ParseSlot(typed, now)
	length, isLength := calendar.ParseLength(typed)
	switch {
	case typed == "" && weekly:
		return s, game.BadOption("every=week needs a time. Add one, such as at=fri 17:00.")
	case typed == "":
		return s, nil
	case isSlot:
		s.At = slot.In(now.Location())
	case isLength:
		s.At = now.Add(length).Round(time.Second)
		slot = calendar.SlotAt(s.At)
	default:
		return s, game.BadOption("at must be a time such as 20m, fri 17:00 or 2026-12-31T17:00, not %s.",
			refusal.Quote(typed))
	}
	switch {
	case isSlot && !s.At.After(now):
		return s, game.BadOption("That time has passed. It is now %s here.", now.Format("2006-01-02 15:04 MST"))
	case s.At.Sub(now) > maxAhead:
		return s, game.BadOption("at must be within a year.")
	case weekly:
		s.Series = Series{First: c, Slot: slot}
	}
	return s, nil
}

func tidyRounds(typed string) (string, error) {
	if strings.EqualFold(typed, "auto") {
		return "auto", nil
	}
	rounds, err := strconv.Atoi(typed)
	if err != nil || rounds < 1 || rounds > maxRounds {
		return "", game.BadOption("rounds must be auto or a number from 1 to %d, not %s.", maxRounds, refusal.Quote(typed))
	}
	return strconv.Itoa(rounds), nil
}

func tidyName(typed string) (string, error) {
	name := chat.Clean(typed)
	if ansi.StringWidth(name) > maxNameWidth {
		return "", game.BadOption("That name is too long. The limit is %d columns.", maxNameWidth)
	}
	return name, nil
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
