package tournaments

import (
	"image"

	"arcade/internal/tournament"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Champion is the lobby's line about the latest winner among the tournaments. It is empty if none has been won.
func Champion(pen ui.Pen, listed []tournament.Summary) string {
	for _, s := range listed {
		if s.Winner != "" {
			return gold(pen, pen.Theme.Glyph("♛ ", "* ")+s.Winner) + pen.Faint(" won the "+s.Name)
		}
	}
	return ""
}

var (
	crown      = [3]string{"▄   ▄█▄   ▄", "██▄▄███▄▄██", "▀█████████▀"}
	plainCrown = [3]string{`o    o    o`, `|\  / \  /|`, `|_\/___\/_|`}
)

// gold styles text that is about a winner.
func gold(pen ui.Pen, text string) string { return pen.Strong(pen.Theme.Gold, text) }

// drawCrown draws the winner at the top of an area, and returns the rest of the area.
func drawCrown(f *screen.Frame, area image.Rectangle, t *tournament.Tournament) image.Rectangle {
	picture := crown
	if f.Theme.ASCII {
		picture = plainCrown
	}
	words := [3]string{"", gold(f.Pen, t.Entrant(t.Winner()).Name), f.Faint("wins the " + t.Name())}
	var lines []string
	width := 0
	for i := range picture {
		lines = append(lines, gold(f.Pen, picture[i])+"   "+words[i])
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
