package table

import (
	"slices"
	"strings"

	"arcade/internal/clock"
	"arcade/internal/game"
)

// QuickSetup is a quick match on a clock: the standard game, rated between accounts.
func QuickSetup(g game.Game, control clock.Control, seats ...Occupant) (Setup, error) {
	info := g.Info()
	options, err := game.Resolve(game.ForCompetition(info.Options), nil)
	if err != nil {
		return Setup{}, err
	}
	rated := !slices.ContainsFunc(seats, func(o Occupant) bool { return o.Kind != Player })
	setup := Setup{
		Game:    info.ID,
		Options: options,
		Seats:   seats,
		Terms:   Terms{Clock: control, Rated: rated, Shuffle: true, Quick: true},
	}
	return setup, setup.assignSymbols(g, "")
}

// QuickClock reads the options of a quick match, of which the clock is the only one. Without it the clock is the
// game's usual one.
func QuickClock(info game.Info, typed []game.Setting) (clock.Control, error) {
	for _, setting := range typed {
		if !strings.EqualFold(strings.TrimSpace(setting.Name), "clock") {
			return clock.Control{}, game.BadOption(
				"A quick match takes no options but clock. For a table of your own, use: new GAME OPTION=VALUE")
		}
	}
	options, err := game.Resolve([]game.Option{{Name: "clock", Type: game.Text, Default: info.QuickClock}}, typed)
	if err != nil {
		return clock.Control{}, err
	}
	control, err := clock.Parse(options.Text("clock"))
	if err == nil && control.None() {
		err = game.BadOption("A quick match needs a clock, such as clock=%s.", info.QuickClock)
	}
	return control, err
}

// QuickClocks lists the clocks that are offered for a game's quick match. They are few, so that people meet.
func QuickClocks(info game.Info) []string {
	presets := []string{"1+0", "3+0", "3+2", "5+3", "10+5"}
	if slices.Contains(presets, info.QuickClock) {
		return presets
	}
	return []string{"1+0", "3+0", "5+3", info.QuickClock}
}
