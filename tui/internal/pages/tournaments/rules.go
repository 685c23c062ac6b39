package tournaments

import (
	"math"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

func (p *Page) readRules() {
	dialog.Read(p.session, dialog.Text{Title: "How it goes", Width: 64, Lines: func(f *screen.Frame, width int) []string {
		return rules(f.Pen, p.t, width, math.MaxInt)
	}})
}

// rules is as many whole rules as fit in a height.
func rules(pen ui.Pen, t *tournament.Tournament, width, height int) []string {
	var lines []string
	for _, rule := range wording.TournamentRules(t) {
		more := ui.Wrap(pen.Bold(rule.Subject+". ")+pen.Faint(rule.Text), width)
		if len(lines) > 0 {
			more = append([]string{""}, more...)
		}
		if len(lines)+len(more) > height {
			break
		}
		lines = append(lines, more...)
	}
	return lines
}
