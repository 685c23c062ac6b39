package screen

import (
	"fmt"
	"image"
	"strings"

	"arcade/tui/internal/ui"
)

// maxAlertLines is enough for any alert but a long announcement, which leads to its whole text.
const maxAlertLines = 3

// alertLines is the newest alert, wrapped, with room for its keys on the last line. It gives way to a line being typed.
func (s *Session) alertLines(f *Frame, width int) []string {
	if len(s.alerts) == 0 || f.Prompt != nil {
		return nil
	}
	alert := s.alerts[len(s.alerts)-1]
	text, ground := ui.SimplifyEmoji(alert.Text), f.Theme.Good
	if alert.Bad {
		ground = f.Theme.Bad
	}
	if len(s.alerts) > 1 {
		text += fmt.Sprintf(" (+%d)", len(s.alerts)-1)
	}
	lines := ui.Wrap(text, width-2)
	if last := maxAlertLines - 1; len(lines) > maxAlertLines {
		lines = append(lines[:last], ui.Clip(strings.Join(lines[last:], " "), width-2))
	}
	for i, line := range lines {
		lines[i] = f.Badge(ground, " "+line+" ")
	}
	keys := " ctrl+g go"
	if len(lines) == maxAlertLines { // it covers some of the page, so say how to be rid of it
		keys += "  ctrl+x later"
	}
	if ui.Width(lines[len(lines)-1]+keys) > width {
		lines = append(lines, "")
	}
	return lines
}

func (s *Session) drawAlert(f *Frame, area image.Rectangle, lines []string) {
	actions := s.alertActions()
	for i, line := range lines {
		row := ui.Area(area.Min.Add(image.Pt(0, i)), area.Dx(), 1)
		if line != "" {
			row.Min.X = f.Button(row.Min, line, actions[0].Do)
		}
		if i == len(lines)-1 {
			row.Min.X++
			f.drawKeys(row, actions)
		}
	}
}
