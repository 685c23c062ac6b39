// Package departure clears up after players who can't come back, because they are banned, removed or erased. It also
// erases accounts.
//
// The transaction that shuts a player out stores their departure too. That is deleted only once their tables and
// tournaments have been dealt with, so a crash in between delays the work but never loses it.
package departure

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/sync/semaphore"

	"arcade/internal/account"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/table"
)

// retryEvery is how often the service looks for departures that have fallen due, or that it has failed at.
const retryEvery = time.Minute

// Store is what the service needs of each part of the database.
type Store struct {
	Accounts interface {
		Erase(ctx context.Context, p account.Player) error
	}
	Lists interface {
		TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error)
	}
	Members interface {
		DueDepartures(ctx context.Context) ([]account.ID, error)
		EndDeparture(ctx context.Context, id account.ID) error
		CanPlay(ctx context.Context, p account.Player) (bool, error)
	}
}

// Tournaments is what the service needs of the tournament director.
type Tournaments interface {
	Expel(ctx context.Context, id account.ID) error
}

// Dismissals ends visits.
type Dismissals interface {
	Dismiss(d notify.Dismissal)
}

// Config is what the service is made from.
type Config struct {
	Store       Store
	Tables      *table.Registry
	Tournaments Tournaments
	Dismissals  Dismissals
	Hub         *notify.Hub
	Health      *health.Monitor
	Log         *slog.Logger
}

// Service clears up after departures.
type Service struct {
	config Config
	// erasing lets one erasure at a time search the database, so that a run of them can't occupy every core.
	erasing *semaphore.Weighted
}

// New returns the service. Until the context ends, it has the tables forget those whom any node says to.
func New(ctx context.Context, config Config) *Service {
	config.Hub.SubscribeToCluster(func(e notify.ClusterEvent) {
		if e.Forget != "" {
			go config.Tables.ForgetPlayer(ctx, e.Forget)
		}
	})
	return &Service{config: config, erasing: semaphore.NewWeighted(1)}
}

// Run clears up after each departure that falls due, until the context ends.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(retryEvery)
	defer ticker.Stop()
	for {
		due, err := s.config.Store.Members.DueDepartures(ctx)
		for _, id := range due {
			err = errors.Join(err, s.clearUp(ctx, id))
		}
		if ctx.Err() == nil {
			_ = s.config.Health.LogInternal(err)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// ShutOut ends the visits of a player whose departure has been stored, and clears up after them. If that fails, Run
// tries again.
func (s *Service) ShutOut(ctx context.Context, dismissal notify.Dismissal) {
	s.config.Dismissals.Dismiss(dismissal)
	_ = s.config.Health.LogInternal(s.clearUp(context.WithoutCancel(ctx), dismissal.Player))
}

func (s *Service) clearUp(ctx context.Context, id account.ID) error {
	isBack, err := s.config.Store.Members.CanPlay(ctx, account.Player{ID: id})
	if err == nil && !isBack {
		err = s.expel(ctx, id)
	}
	if err != nil {
		return err
	}
	return s.config.Store.Members.EndDeparture(ctx, id)
}

// expel begins with the tournaments, which give the player's running game to their opponent.
func (s *Service) expel(ctx context.Context, id account.ID) error {
	if err := s.config.Tournaments.Expel(ctx, id); err != nil {
		return err
	}
	tables, err := s.config.Store.Lists.TablesOf(ctx, id)
	for i := 0; i < len(tables) && err == nil; i++ {
		_, err = s.config.Tables.Do(ctx, tables[i].Code, table.Expel(id))
	}
	return err
}
