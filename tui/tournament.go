package tui

import (
	"arcade/internal/code"
	"arcade/internal/lobby"
	"arcade/internal/tournament"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
)

// showTournament goes to a tournament. Coming back from one of its games finds the cursor where it was.
func (a *app) showTournament(c code.Code) {
	s := a.session
	s.Try(func() error {
		t, err := s.Visit.WatchTournament(s.Ctx, c, "")
		if err != nil {
			return err
		}
		if !a.tournament.Shows(c) {
			a.tournament = tournaments.New(s, t)
		}
		s.OpenFromLobby(a.tournament)
		return nil
	})
}

// tellEnd tells of the end of a tournament that is not in view. One who is still at a table of it goes on to see the crown.
func (a *app) tellEnd(t *tournament.Tournament) {
	s := a.session
	if page, _ := s.Page().(*tournaments.Page); !t.Status.Over() || page.Shows(t.Code) {
		return
	}
	s.Alert(screen.Alert{About: string(t.Code), Text: t.Outlook(s.Visit.As(t.Code)), Go: func() { a.showTournament(t.Code) }})
	if last := a.table(); last.Of(t.Code) {
		s.After(tournaments.Breather, func() {
			if s.Top() == last {
				a.showTournament(t.Code)
			}
		})
	}
}

// trail goes where a followed player has gone, once there has been time to see how their last game ended.
func (a *app) trail(call lobby.Call) {
	s := a.session
	a.trailed = call.Table.Code
	left := a.table()
	if !left.Over() {
		a.sit(call.Table)
		return
	}
	s.After(tournaments.Breather, func() {
		if a.trailed == call.Table.Code && a.table() == left {
			a.sit(call.Table)
		} else if a.showing(call.Table.Code) == nil {
			s.Visit.Unwatch(call.Table.Code)
		}
	})
}

// table is the page in view, if that is a table, or else nil.
func (a *app) table() *play.Table {
	page, _ := a.session.Page().(*play.Table)
	return page
}
