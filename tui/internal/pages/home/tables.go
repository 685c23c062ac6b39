package home

import (
	"fmt"
	"image"
	"strings"

	"arcade/internal/table"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

func (l *Lobby) drawTables(f *screen.Frame, area image.Rectangle, focused bool) {
	inside := ui.Inside(area)
	l.tableList.Arrange(len(l.tables), inside.Dy())
	key := listKey{list: l.tableList, pen: f.Pen, size: area.Size(), focused: focused, edition: l.edition}
	f.Paste(area.Min, l.tableMemo.Get(key, func() ui.Picture {
		panel := ui.Panel{Title: "Tables", Foot: l.tableList.Place(), Focused: focused}
		panel.Lines = l.tableList.Lines(f.Pen, inside.Dx(), focused, func(i, width int) string { return l.tableRow(f.Pen, l.tables[i], width) })
		if len(l.tables) == 0 {
			panel.Lines = ui.Wrap(f.Faint("No tables yet. Press b to play a bot, or n to set up a table."), inside.Dx())
		} else if focused {
			panel.Foot = ui.Dotted(append([]string{panel.Foot}, l.table().Details()...)...)
		}
		return panel.Draw(f.Pen, area.Size())
	}))
	l.listen(f, area, tablesPanel, &l.tableList, l.openTable)
}

func (l *Lobby) tableRow(pen ui.Pen, s *table.Summary, width int) string {
	const verbWidth = 10
	var verb string
	switch me := l.me(); {
	case s.Invites(me):
		verb = pen.Good("Challenge")
	case s.WaitsFor(me):
		verb = pen.Good("Your turn")
	case l.isMine(s) && s.Status == table.Waiting:
		verb = pen.Bold("Waiting")
	case l.isMine(s):
		verb = pen.Bold("Playing")
	case s.Joinable():
		verb = pen.Accent("Join")
	default:
		verb = pen.Faint("Watch")
	}
	title := l.session.TitleOf(s.Game)
	if !s.Clock.None() {
		title += " " + pen.Faint(s.Clock.String())
	}
	start := ui.Fit(verb, verbWidth) + ui.Fit(title, min(20, (width-verbWidth+3)/2)) + " "
	return start + l.company(pen, s, width-ui.Width(start))
}

// company says who else is at a table, and how full it is.
func (l *Lobby) company(pen ui.Pen, s *table.Summary, width int) string {
	var names []string
	taken := 0
	for _, seat := range s.Seats {
		if seat.Kind != table.Open {
			taken++
		}
		if seat.Kind == table.Bot && !l.isMine(s) {
			names = append(names, "bot")
		} else if seat.Name != "" && seat.Player != l.me() {
			names = append(names, seat.Name)
		}
	}
	switch {
	case s.Status == table.Waiting && !s.Invites(l.me()):
		return pen.Faint(fmt.Sprintf("%d/%d ", taken, len(s.Seats))) + strings.Join(names, ", ")
	case len(names) == 0 && len(s.Seats) > 1:
		return pen.Faint("hot seat")
	case l.isMine(s) && len(names) > 0:
		return pen.Faint("vs ") + strings.Join(names, ", ")
	case len(names) == 2: // a long first name must leave room for the second
		room := width - ui.Width(" – ")
		names[0] = ui.Clip(names[0], max(room/2, room-ui.Width(names[1])))
	}
	return strings.Join(names, pen.Faint(" – "))
}

func (l *Lobby) isMine(s *table.Summary) bool { return s.HasMember(l.me()) }

func (l *Lobby) tableActions() []screen.Action {
	switch s := l.table(); {
	case s == nil:
		return nil
	case s.Invites(l.me()):
		return []screen.Action{screen.On("enter", "accept", l.openTable), screen.On("x", "decline", func() { l.drop(s, table.Decline) })}
	case s.Host.ID == l.me():
		return []screen.Action{screen.On("enter", "open", l.openTable), screen.On("x", "close", func() {
			play.ConfirmClose(l.session, func() { l.drop(s, table.Close) })
		})}
	case l.isMine(s):
		return []screen.Action{screen.On("enter", "open", l.openTable)}
	case s.Joinable():
		return []screen.Action{screen.On("enter", "join", l.openTable), screen.On("v", "watch", func() { l.session.Check(l.watch(s.Code)) })}
	default:
		return []screen.Action{screen.On("enter", "watch", l.openTable)}
	}
}

func (l *Lobby) openTable() {
	if s := l.table(); s.Invites(l.me()) || s.Joinable() && !l.isMine(s) {
		l.session.Check(l.join(s.Code, ""))
	} else {
		l.session.Check(l.watch(s.Code))
	}
}

// drop ends the player's part in a table without going there.
func (l *Lobby) drop(summary *table.Summary, deed table.Action) {
	s := l.session
	s.Try(func() error {
		_, err := s.Visit.Act(s.Ctx, summary.Code, deed)
		return err
	})
}
