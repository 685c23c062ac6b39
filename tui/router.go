package tui

import (
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/tui/internal/pages/admins"
	"arcade/tui/internal/pages/follow"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pages/home"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pages/puzzles"
	"arcade/tui/internal/pages/records"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/pages/tv"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/seek"
)

// router opens the pages that can be reached from anywhere: the lobby, a table and a tournament. Other pages reach
// it through screen.Routes, so that they need not import each other.
type router struct {
	session *screen.Session
	lobby   *home.Lobby
	seeker  *seek.Seeker

	tournament    *tournaments.Page                // the one that was shown last, or nil
	outlooks      map[code.Code]tournament.Outlook // how each unfinished tournament last stood for the player
	followedTable code.Code                        // the table that a followed player went to last
}

func (r *router) routes() screen.Routes {
	return screen.Routes{
		Sit:        r.showTable,
		Seek:       r.seek,
		Tournament: r.showTournament,
		Today:      func(gameID string) { puzzles.Today(r.session, gameID) },
		Help:       func() { help.OpenKeys(r.session) },
	}
}

// openStart goes from the lobby to the page that the player asked for when they connected.
func (r *router) openStart(start Start) {
	s := r.session
	switch {
	case start.Follow != "":
		follow.Player(s, start.Follow)
	case start.TV:
		tv.Open(s, code.Normalize(start.Tournament))
	case start.Admin:
		admins.Open(s)
	case start.Tournament != "":
		r.showTournament(code.Normalize(start.Tournament))
	case start.Table != "":
		withTable(s, start.Table, r.showTable)
	case start.Today && start.Puzzle != "":
		puzzles.Daily(s, start.Puzzle)
	case start.Today:
		puzzles.Today(s, "")
	case start.Puzzle != "":
		puzzles.Rated(s, start.Puzzle)
	case start.Import:
		records.Import(s, nil)
	case start.Seek != "":
		withGame(s, start.Seek, func(g game.Game) { r.lobby.Seek(g, start.Clock) })
	default:
		r.lobby.Resume()
	}
	s.Check(start.Refused)
}

func (r *router) seek(g game.Game, clock string) {
	r.session.Home()
	r.lobby.Seek(g, clock)
}

func (r *router) reviewSeek() {
	if page := r.currentTable(); page != nil {
		r.seeker.Review(page.Table())
	}
}

// playsPerson reports whether the page in view is the player's game against another person.
func (r *router) playsPerson() bool {
	page := r.currentTable()
	return page != nil && page.Table().PlaysPerson(r.session.Visit.Me.IDAt(page.Table().Code))
}

func (r *router) showTable(snap *table.Snapshot) {
	if page := r.tableInView(snap.Code); page != nil {
		page.Update(snap)
	} else {
		r.session.OpenFromLobby(play.New(r.session, snap))
	}
}

// showTournament reuses the last tournament's page, so that a player who comes back from one of its games finds the
// cursor where it was.
func (r *router) showTournament(c code.Code) {
	s := r.session
	s.Try(func() error {
		t, err := s.Visit.Tournaments.Watch(s.Ctx, c, "")
		if err != nil {
			return err
		}
		if !r.tournament.Shows(c) {
			r.tournament = tournaments.New(s, t)
		}
		s.OpenFromLobby(r.tournament)
		return nil
	})
}

// redirect takes the player to a table that the lobby has sent them to: a followed player's, a tournament's game,
// a quick match, or the rematch of the table in view.
func (r *router) redirect(redirect notify.Redirect) {
	s := r.session
	switch {
	case redirect.Reason == notify.FollowedPlayer:
		r.followTo(redirect.Table)
	case redirect.Reason == notify.TournamentGame:
		if r.tableInView(redirect.Table.Code) == nil {
			tournaments.StartCountdown(s, redirect, r.currentTable().Playing())
		}
	case redirect.Reason == notify.QuickMatch:
		r.seeker.Matched(redirect.Table, r.lobby.ShowsSeek() || r.tableInView(redirect.Table.Code) != nil)
	case r.tableInView(redirect.Previous) != nil || r.tableInView(redirect.Table.Code) != nil:
		r.showTable(redirect.Table)
	default:
		s.Visit.Tables.Unwatch(redirect.Table.Code)
	}
}

// followTo goes to a followed player's new table. If their last game is in view and has ended, it pauses first so
// that the result can be read.
func (r *router) followTo(snap *table.Snapshot) {
	r.followedTable = snap.Code
	previous := r.currentTable()
	if !previous.Finished() {
		r.showTable(snap)
		return
	}
	r.session.After(tournaments.RedirectDelay, func() {
		if r.followedTable == snap.Code && r.currentTable() == previous {
			r.showTable(snap)
		} else if r.tableInView(snap.Code) == nil {
			r.session.Visit.Tables.Unwatch(snap.Code)
		}
	})
}

// currentTable is the page in view if that is a table, and otherwise nil.
func (r *router) currentTable() *play.Screen {
	page, _ := r.session.Page().(*play.Screen)
	return page
}

// tableInView is the page in view if that is the live screen of a certain table, and otherwise nil.
func (r *router) tableInView(c code.Code) *play.Screen {
	if page := r.currentTable(); page != nil && page.Shows(c) {
		return page
	}
	return nil
}
