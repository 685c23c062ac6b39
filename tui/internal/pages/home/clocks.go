package home

import (
	"cmp"
	"slices"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/screen"
)

// clockLegend names, in the line of keys, the two keys that choose a clock.
var clockLegend = screen.On("-+", "clock", nil)

// clockSteps has those keys. The characters that share a key with them work too, so that shift doesn't matter.
var clockSteps = map[string]int{"-": -1, "_": -1, "+": 1, "=": 1}

// quickClocks is the player's choice of a clock for each game's quick match.
type quickClocks struct {
	session *screen.Session
	trying  map[string]string // by game; what the player has chosen but has yet to seek with
}

func (c *quickClocks) chosen(info game.Info) string {
	return cmp.Or(c.trying[info.ID], c.session.Visit.Choices.Last(c.session.Ctx, info.ID).QuickClock, info.QuickClock)
}

// step chooses the next preset, or with -1 the one before.
func (c *quickClocks) step(info game.Info, by int) {
	if c.trying == nil {
		c.trying = map[string]string{}
	}
	c.trying[info.ID] = stepClock(presetsWith(info, c.chosen(info)), c.chosen(info), by)
}

// keep remembers a choice for later visits.
func (c *quickClocks) keep(info game.Info, control string) {
	delete(c.trying, info.ID)
	c.session.Visit.Choices.RememberClock(c.session.Ctx, info.ID, control)
}

// presetsWith lists a game's presets, and after them a clock that the player has typed, if it is not among them.
func presetsWith(info game.Info, control string) []string {
	presets := table.QuickClocks(info)
	if !slices.Contains(presets, control) {
		presets = append(presets, control)
	}
	return presets
}

func stepClock(presets []string, from string, by int) string {
	return presets[min(max(slices.Index(presets, from)+by, 0), len(presets)-1)]
}
