package tui

import (
	"reflect"
	"time"

	"arcade/internal/code"
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// How long the result of a game elsewhere, and the end of an outage, stay on the screen.
const resultShows, recoveryShows = 15 * time.Second, 5 * time.Second

// isShown reports whether news holds nothing, or nothing but the snapshot that is on the screen.
func (a *app) isShown(news lobby.News) bool {
	page := a.table()
	if page != nil && len(news.Tables) == 1 && page.Has(news.Tables[0]) {
		news.Tables = nil
	}
	return reflect.ValueOf(news).IsZero()
}

func (a *app) hear(news lobby.News) {
	if page, ok := a.session.Page().(screen.Listener); ok {
		page.Hear(news)
	}
	for _, call := range news.Calls {
		a.answer(call)
	}
	for _, change := range news.Elsewhere {
		a.alert(change)
	}
	for _, text := range news.Announcements {
		a.announce(text)
	}
	for _, outage := range news.Outages {
		a.tellOutage(outage)
	}
	for _, t := range news.Tournaments {
		a.tellEnd(t)
	}
	if news.Account {
		a.account.Check()
	}
}

// answer goes to a followed player, a tournament's game, a quick match, or to the rematch of the table in view.
func (a *app) answer(call lobby.Call) {
	switch {
	case call.Trailing:
		a.trail(call)
	case call.Why != "":
		if a.showing(call.Table.Code) == nil {
			tournaments.Call(a.session, call, a.table().Busy())
		}
	case call.After == "":
		a.sit(call.Table)
		a.session.Call("Your game has started")
	case a.showing(call.After) != nil || a.showing(call.Table.Code) != nil:
		a.sit(call.Table)
	default:
		a.session.Visit.Unwatch(call.Table.Code)
	}
}

// alert tells of a table of the player's that is not in view, for as long as it needs them.
func (a *app) alert(change lobby.Elsewhere) {
	s, snap := a.session, change.Table
	me, about := s.Visit.As(snap.Code), string(snap.Code)
	needed := snap.Invites(me) || snap.IsTurnOf(me) || snap.Asks(me)
	switch {
	case a.showing(snap.Code) != nil:
	case change.Alert != "" && !snap.Started && snap.Status == table.Finished: // there is nothing to go and see
		s.Settle(about)
		s.Say(change.Alert)
	case change.Alert != "":
		alert := screen.Alert{About: about, Text: change.Alert, Go: func() { a.sit(snap) }}
		if needed || snap.Status == table.Playing {
			s.Call(change.Alert)
		} else {
			alert.Until = time.Now().Add(resultShows)
		}
		s.Alert(alert)
	case !needed && snap.Status != table.Finished && !snap.Terms.InTournament() && !play.Pressing(snap, me):
		s.Settle(about)
	}
}

// announce shows as much of an admin's words as fits on any screen, and leads to the whole.
func (a *app) announce(text string) {
	s := a.session
	s.Alert(screen.Alert{About: "announcement " + text, Text: "Announcement: " + text, Go: a.reading("Announcement", text)})
	s.Call("Announcement")
}

// tellOutage shows an outage for as long as it lasts, and its end for a moment.
func (a *app) tellOutage(outage lobby.Outage) {
	alert := screen.Alert{About: "outage " + outage.Of, Text: outage.Headline, Bad: !outage.Over, Go: a.reading("The arcade", outage.Text())}
	if outage.Over {
		alert.Until = time.Now().Add(recoveryShows)
		a.session.Say("") // any refusal is out of date
	}
	a.session.Alert(alert)
	a.session.Call(outage.Headline)
}

// reading opens a dialog with some text in it.
func (a *app) reading(title, text string) func() {
	return func() {
		dialog.Read(a.session, dialog.Text{Title: title, Width: 60, Lines: func(_ *screen.Frame, width int) []string { return ui.Wrap(text, width) }})
	}
}

// sit shows a table.
func (a *app) sit(snap *table.Snapshot) {
	if page := a.showing(snap.Code); page != nil {
		page.Update(snap)
	} else {
		a.session.OpenFromLobby(play.New(a.session, snap))
	}
}

// showing is the screen of a table, if that is the page in view.
func (a *app) showing(c code.Code) *play.Table {
	if page, ok := a.session.Page().(*play.Table); ok && page.Shows(c) {
		return page
	}
	return nil
}
