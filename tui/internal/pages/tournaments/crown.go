package tournaments

import (
	"image"

	"arcade/internal/tournament"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

var (
	crown      = [3]string{"▄   ▄█▄   ▄", "██▄▄███▄▄██", "▀█████████▀"}
	plainCrown = [3]string{`o    o    o`, `|\  / \  /|`, `|_\/___\/_|`}
)

// Gold is for a winner.
func Gold(pen ui.Pen, text string) string { return pen.Strong(pen.Theme.Gold, text) }

// drawCrown takes the top of an area for the winner, and returns the rest.
func drawCrown(f *screen.Frame, area image.Rectangle, t *tournament.Tournament) image.Rectangle {
	picture := crown
	if f.Theme.ASCII {
		picture = plainCrown
	}
	words := [3]string{"", Gold(f.Pen, t.Entrant(t.Winner()).Name), f.Faint("wins the " + t.Name())}
	var lines []string
	width := 0
	for i := range picture {
		lines = append(lines, Gold(f.Pen, picture[i])+"   "+words[i])
		width = max(width, ui.Width(lines[i]))
	}
	height := len(lines)
	if area.Dy() > 22 {
		height += 2
	}
	top, rest := ui.CutTop(area, height)
	f.Text(ui.Middle(top, width, len(lines)), lines...)
	return rest
}

// Champion is the lobby's line for the latest winner among some tournaments, or empty.
func Champion(pen ui.Pen, listed []tournament.Summary) string {
	for _, s := range listed {
		if s.Winner != "" {
			return Gold(pen, pen.Theme.Glyph("♛ ", "* ")+s.Winner) + pen.Faint(" won the "+s.Name)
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
	return ui.Clip(pen.Good(s.Name)+pen.Faint(" · "+s.Stage), width-ui.Width(key)) + key
}
