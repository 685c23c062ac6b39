package tournaments

import (
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/ui"
)

// Champion is the lobby's line for the latest winner among some tournaments, or empty.
func Champion(pen ui.Pen, listed []tournament.Summary) string {
	for _, s := range listed {
		if s.Winner != "" {
			return gold(pen, pen.Theme.Glyph("♛ ", "* ")+s.Winner) + pen.Faint(" won the "+s.Name)
		}
	}
	return ""
}

// Headline is the lobby's line for the newest of some tournaments that is on, or empty.
func Headline(pen ui.Pen, listed []tournament.Summary, width int) string {
	if len(listed) == 0 || listed[0].Status.Over() {
		return ""
	}
	s, does := listed[0], "to follow it"
	if s.Status == tournament.Waiting {
		does = "to enter"
	}
	key := pen.Faint(" · ") + pen.Key("o", does)
	return ui.Clip(pen.Good(s.Name)+pen.Faint(" · "+wording.TournamentStage(s.TypedStage())), width-ui.Width(key)) + key
}
