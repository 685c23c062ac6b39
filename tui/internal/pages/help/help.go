// Package help shows the keys and a game's rules.
package help

import (
	"slices"

	"arcade/internal/game"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Open lists the keys that work on the page, and then a game's rules.
func Open(s *screen.Session, info game.Info) {
	actions := pageActions(s)
	lines := func(f *screen.Frame, width int) []string {
		return slices.Concat(keyLines(f.Pen, actions, width), []string{""}, ruleLines(f.Pen, info, width))
	}
	dialog.ShowText(s, dialog.Text{Title: "Help", Width: 72, Lines: lines})
}

// OpenKeys lists the keys that work on a page that is not about one particular game.
func OpenKeys(s *screen.Session) {
	actions := pageActions(s)
	lines := func(f *screen.Frame, width int) []string { return keyLines(f.Pen, actions, width) }
	dialog.ShowText(s, dialog.Text{Title: "Help", Width: 36, Lines: lines})
}

func pageActions(s *screen.Session) []screen.Action {
	actions := s.Page().Actions()
	if !s.Local() {
		actions = append(actions, screen.On("ctrl+g", "go to an alert", nil))
	}
	if s.InBrowser {
		return actions
	}
	return append(actions, screen.On("ctrl+c", "quit from anywhere", nil))
}

// keyLines lists actions in as many columns as fit. One that is too long for a column goes below them.
func keyLines(pen ui.Pen, actions []screen.Action, width int) []string {
	const columnWidth, keyWidth = 24, 7
	columns := max(width/columnWidth, 1)
	var cells, long []string
	for _, a := range actions {
		label := pen.KeyLabel(a.Help().Key)
		cell := pen.Accent(ui.Fit(label, max(keyWidth, ui.Width(label)+1))) + a.Help().Desc
		if ui.Width(cell) < width/columns {
			cells = append(cells, ui.Fit(cell, width/columns))
		} else {
			long = append(long, ui.Wrap(cell, width)...)
		}
	}
	lines := make([]string, (len(cells)+columns-1)/columns)
	for i, cell := range cells {
		lines[i%len(lines)] += cell
	}
	return append(lines, long...)
}

func ruleLines(pen ui.Pen, info game.Info, width int) []string {
	lines := []string{pen.Bold(info.Title) + "  " + pen.Faint(info.Players())}
	for _, paragraph := range info.Rules {
		lines = append(append(lines, ui.Wrap(paragraph, width)...), "")
	}
	lines = append(lines, ui.Wrap(pen.Faint("To type a move, press / at the table: ")+info.Moves+".", width)...)
	if info.Simultaneous {
		return lines
	}
	const premove = "move out of turn. It is played when your turn comes, unless you cancel it with backspace."
	return append(lines, ui.Wrap(pen.Faint("To premove, ")+premove, width)...)
}
