package tui

import (
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/place"
	"arcade/internal/table"
	"arcade/tui/internal/pages/admins"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pages/puzzles"
	"arcade/tui/internal/pages/records"
	"arcade/tui/internal/pages/reviews"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/pages/tv"
	"arcade/tui/internal/screen"
)

// openPlace goes from the lobby to the page that a link names, or that the player was on when their connection dropped.
func (r *router) openPlace(p place.Place) {
	s := r.session
	switch p.Page {
	case place.Table:
		withTable(s, p.ID, r.showTable)
	case place.Replay:
		withTable(s, p.ID, func(snap *table.Snapshot) { s.Open(play.Replay(s, snap)) })
	case place.Review:
		withTable(s, p.ID, func(snap *table.Snapshot) {
			r.showTable(snap)
			reviews.Open(s, snap, 0)
		})
	case place.Tournament:
		r.showTournament(code.Normalize(p.ID))
	case place.Tournaments:
		withGame(s, p.ID, func(g game.Game) { tournaments.List(s, g) })
	case place.Today:
		puzzles.Today(s, "")
	case place.Daily:
		puzzles.Resume(s, p.ID)
	case place.Puzzle:
		puzzles.Rated(s, p.ID)
	case place.Leaders:
		withGame(s, p.ID, func(g game.Game) { records.Leaders(s, g) })
	case place.Profile:
		records.Profile(s, p.ID, s.Visit.Catalog.Games()[0])
	case place.TV:
		tv.Open(s, code.Normalize(p.ID))
	case place.Admin:
		admins.Open(s)
	case place.Import:
		records.Import(s, nil)
	}
}

func withTable(s *screen.Session, typedCode string, open func(*table.Snapshot)) {
	snap, err := s.Visit.Tables.Get(s.Ctx, code.Normalize(typedCode))
	if s.Check(err) {
		open(snap)
	}
}

func withGame(s *screen.Session, id string, open func(game.Game)) {
	g, err := s.Visit.Catalog.Game(id)
	if s.Check(err) {
		open(g)
	}
}
