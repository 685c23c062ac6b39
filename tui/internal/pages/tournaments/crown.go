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

// gold is for a winner.
func gold(pen ui.Pen, text string) string { return pen.Strong(pen.Theme.Gold, text) }

// drawCrown takes the top of an area for the winner, and returns the rest.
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
