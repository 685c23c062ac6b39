package lobby

import (
	"time"

	"arcade/internal/account/manage"
	"arcade/internal/address"
	"arcade/internal/admin"
	"arcade/internal/catalog"
	"arcade/internal/departure"
	"arcade/internal/follow"
	"arcade/internal/frontend"
	"arcade/internal/hosting"
	"arcade/internal/imports"
	"arcade/internal/puzzle/daily/runner"
	"arcade/internal/puzzle/trainer"
	"arcade/internal/refusal"
	"arcade/internal/review/reviewer"
	"arcade/internal/stats"
	"arcade/internal/tournament/director"
	"arcade/internal/visitor"
)

var errVisitEnded = refusal.New(refusal.Unavailable, "This visit has ended.")

// Visit is one person's stay, on one connection.
//
// Its fields are for the arcade's own front ends, and are not offered to other modules. They may be used from any
// goroutine, and the errors that they return are for Requests.Refusal.
type Visit struct {
	Me       *visitor.Visitor
	News     frontend.News
	Requests frontend.Requests
	Address  address.Address // where players reach this arcade
	Arcade   hosting.Profile
	Zone     *time.Location // where days and weeks begin
	Catalog  catalog.Catalog

	Tables      frontend.Tables
	Seeks       frontend.Seeks
	Choices     frontend.Choices
	Chat        frontend.Chat
	Overview    frontend.Overview
	Following   *follow.Handle
	Tournaments director.Handle
	Hosting     director.Hosting
	Stats       stats.Handle
	Reviews     reviewer.Handle
	Imports     imports.Handle
	Puzzles     trainer.Handle
	Dailies     runner.Handle
	Account     manage.Account
	Keys        manage.Keys
	Tokens      manage.Tokens
	Departure   departure.Handle
	Admin       admin.Handle

	services *services
}

func (l *Lobby) newVisit(v *visitor.Visitor) *Visit {
	s := l.services
	requests := requestsHandle{s.requests, v}
	tables := tablesHandle{s.seating, v, requests}
	following := s.follow.For(v, tables.watch)
	tournaments, admin := s.director.For(v, requests.Charge), s.admin.For(v)
	return &Visit{
		Me:          v,
		News:        newsReader{v, tables, following},
		Requests:    requests,
		Address:     l.config.Address,
		Arcade:      l.config.Profile,
		Zone:        l.config.Zone,
		Catalog:     l.config.Catalog,
		Tables:      tables,
		Seeks:       &seeksHandle{matchmaker: s.matchmaker, overview: s.overview, tables: tables},
		Choices:     &choicesHandle{store: l.config.Store.Choices, health: s.health, visitor: v},
		Chat:        chatHandle{s.chat, tables},
		Overview:    overviewHandle{s.overview, v},
		Following:   following,
		Tournaments: tournaments,
		Hosting:     tournaments.Hosting(admin),
		Stats:       s.stats.For(v),
		Reviews:     s.reviewer.For(v, tables, s.fairPlay.For(v), requests.Charge),
		Puzzles:     s.trainer.For(v),
		Dailies:     s.dailies.For(v),
		Imports:     s.imports.For(v),
		Account:     s.accounts.AccountOf(v),
		Keys:        s.accounts.KeysOf(v),
		Tokens:      s.accounts.TokensOf(v),
		Departure:   s.departures.For(v),
		Admin:       admin,
		services:    s,
	}
}

// Name is what the visitor is called.
func (v *Visit) Name() string { return v.Me.Player().Name }

// Close ends the visit. The player keeps their seats.
func (v *Visit) Close() {
	v.Me.End(errVisitEnded)
	v.Seeks.Cancel()
	v.Overview.Browse(false)
	v.Following.Stop()
	for _, c := range v.Me.Watches.List() {
		v.Tables.Unwatch(c)
	}
	v.services.director.Forget(v.Me)
	v.services.alerts.Forget(v.Me)
	v.services.visitors.Remove(v.Me)
}
