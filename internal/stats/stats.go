// Package stats reads how players have done: their ratings, histories and profiles, and the leaderboards.
package stats

import (
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/puzzle/daily/runner"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

const (
	maxLeaders      = 50
	maxTrophies     = 100
	historyPageSize = 50
	trendPoints     = 30 // how many past ratings a profile shows for each game
)

// Store is what the service needs of each part of the database.
type Store struct {
	Lists interface {
		History(ctx context.Context, id, reader account.ID, offset, limit int) ([]table.Summary, error)
		FinishedSince(ctx context.Context, id account.ID, since time.Time, limit int) ([]table.Summary, error)
	}
	Puzzles interface {
		Records(ctx context.Context, id account.ID) ([]account.PuzzleRecord, error)
	}
	Ratings interface {
		Rating(ctx context.Context, id account.ID, gameID string) (int, error)
	}
	Stats interface {
		Records(ctx context.Context, id account.ID, points int) ([]account.Record, error)
		HeadToHead(ctx context.Context, id, opponent account.ID) (account.HeadToHead, error)
		Trophies(ctx context.Context, id, reader account.ID, limit int) ([]account.Trophy, error)
		Top(ctx context.Context, board account.Board, limit int) ([]account.Standing, error)
		TopSince(ctx context.Context, board account.Board, since time.Time, limit int) ([]account.Standing, error)
	}
}

// Service has no state of its own.
type Service struct {
	Store     Store
	Dailies   *runner.Service
	Zone      *time.Location
	Catalog   catalog.Catalog
	Directory visitor.Directory
	Health    *health.Monitor
}

// Occupant is a player as they would sit down to a game, with their rating if they have one.
func (s *Service) Occupant(ctx context.Context, player account.Player, g game.Game) (table.Occupant, error) {
	info := g.Info()
	if player.Guest || info.Luck {
		return table.Person(player, 0), nil
	}
	rating, err := s.Store.Ratings.Rating(ctx, player.ID, info.ID)
	return table.Person(player, rating), s.Health.LogInternal(err)
}

// Handle is the service as one visitor uses it.
type Handle struct {
	service *Service
	visitor *visitor.Visitor
}

// For returns a visitor's handle.
func (s *Service) For(v *visitor.Visitor) Handle { return Handle{s, v} }

// History lists a page, counted from 0, of a player's finished games, the latest first.
// An empty name is the visitor's own. A private game is listed only to its players.
func (h Handle) History(ctx context.Context, name string, page int) (account.Player, []table.Summary, error) {
	s := h.service
	player, err := s.Directory.FindOrSelf(ctx, h.visitor, name)
	if err != nil {
		return player, nil, err
	}
	games, err := s.Store.Lists.History(ctx, player.ID, h.visitor.Player().ID, page*historyPageSize, historyPageSize)
	return player, games, s.Health.LogInternal(err)
}

// FinishedSince lists the visitor's own games that have finished since a time, the latest first and up to a limit.
func (h Handle) FinishedSince(ctx context.Context, since time.Time, limit int) ([]table.Summary, error) {
	games, err := h.service.Store.Lists.FinishedSince(ctx, h.visitor.Player().ID, since, limit)
	return games, h.service.Health.LogInternal(err)
}

// Profile is how a player has done. An empty name is the visitor's own.
func (h Handle) Profile(ctx context.Context, name string) (account.Profile, error) {
	s := h.service
	player, err := s.Directory.FindOrSelf(ctx, h.visitor, name)
	if err != nil {
		return account.Profile{}, err
	}
	profile := account.Profile{Name: player.Name, Program: player.Program}
	profile.Records, err = s.Store.Stats.Records(ctx, player.ID, trendPoints)
	if err == nil && !player.Guest {
		profile.Streak, err = s.Dailies.Streak(ctx, player.ID)
	}
	if err == nil {
		profile.Puzzles, err = s.Store.Puzzles.Records(ctx, player.ID)
	}
	reader := h.visitor.Player().ID
	if err == nil {
		profile.Trophies, err = s.Store.Stats.Trophies(ctx, player.ID, reader, maxTrophies)
	}
	if err == nil && reader != player.ID {
		profile.Versus, err = s.Store.Stats.HeadToHead(ctx, reader, player.ID)
	}
	return profile, s.Health.LogInternal(err)
}

// Top is a leaderboard. A week begins on Monday, in the arcade's time zone.
func (h Handle) Top(ctx context.Context, board account.Board) (top []account.Standing, err error) {
	s := h.service
	g, err := s.Catalog.Game(board.Game)
	if err != nil {
		return nil, err
	}
	board.Game = g.Info().ID
	if board.Week {
		monday := calendar.DateAt(time.Now(), s.Zone).Monday().Start(s.Zone)
		top, err = s.Store.Stats.TopSince(ctx, board, monday, maxLeaders)
	} else {
		top, err = s.Store.Stats.Top(ctx, board, maxLeaders)
	}
	return top, s.Health.LogInternal(err)
}
