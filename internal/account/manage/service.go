// Package manage lets players change their own accounts: names, settings, mutes, keys, links and tokens.
// A change is stored first, and then reaches all of the player's connections on every node.
package manage

import (
	"context"
	"time"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/admission"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

// Store is what the service needs of each part of the database.
type Store struct {
	Accounts interface {
		Rename(ctx context.Context, id account.ID, name string) error
		DeclareProgram(ctx context.Context, id account.ID) error
		Settings(ctx context.Context, id account.ID) (account.Settings, error)
		ChangeSettings(ctx context.Context, id account.ID, changes []game.Setting) (account.Settings, error)
		Muted(ctx context.Context, id account.ID) ([]account.Player, error)
		SetMuted(ctx context.Context, id account.ID, other account.Player, muted bool) error
	}
	Keys interface {
		RecordsOf(ctx context.Context, id account.ID) ([]store.KeyRecord, error)
		List(ctx context.Context, id account.ID) ([]account.Key, error)
		Remove(ctx context.Context, id account.ID, fingerprint string) error
		Record(ctx context.Context, fingerprint string) (store.KeyRecord, error)
	}
	Links interface {
		Offer(ctx context.Context, id account.ID, c code.Code, sponsor account.Sponsor, expires time.Time) error
		Owner(ctx context.Context, c code.Code) (account.Player, error)
		Ask(ctx context.Context, c code.Code, key account.Key, expires time.Time) error
		AskingKey(ctx context.Context, id account.ID) (string, error)
		Cancel(ctx context.Context, id account.ID) error
		Complete(ctx context.Context, into, absorbed account.ID, fingerprint string) error
	}
	Lists interface {
		TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error)
		History(ctx context.Context, id, reader account.ID, offset, limit int) ([]table.Summary, error)
	}
	Tokens interface {
		Add(ctx context.Context, player account.ID, key account.Key, id code.Code, token string) error
		List(ctx context.Context, player account.ID) ([]account.Token, error)
		Revoke(ctx context.Context, player account.ID, id code.Code) error
	}
	Tournaments interface {
		Count(ctx context.Context, id account.ID) (hosted, all int, err error)
	}
}

// Tournaments is what the service needs of the tournament director.
type Tournaments interface {
	Rename(ctx context.Context, rename table.Rename) error
}

// Config is what the service is made from.
type Config struct {
	Policy      access.Policy
	Store       Store
	Tables      *table.Registry
	Tournaments Tournaments
	Dismissals  admission.Dismissals
	Visitors    *visitor.Registry
	Directory   visitor.Directory
	Guesses     visitor.Guesses
	Hub         *notify.Hub
	Health      *health.Monitor
}

// Service keeps the state of the players who are here in step with the database. Visitors use it through handles.
type Service struct{ config Config }

// New returns the service. It hears of other nodes' changes until the context ends.
func New(ctx context.Context, config Config) *Service {
	s := &Service{config}
	config.Hub.SubscribeToPlayers(func(id account.ID, e notify.PlayerEvent) {
		if e.AccountChanged {
			_ = config.Health.LogInternal(s.ReloadState(ctx, id))
		}
	})
	return s
}

// LoadState reads a player's settings and mutes.
func (s *Service) LoadState(ctx context.Context, player account.Player) (visitor.State, error) {
	settings, err := s.config.Store.Accounts.Settings(ctx, player.ID)
	if err != nil {
		return visitor.State{}, err
	}
	muted, err := s.config.Store.Accounts.Muted(ctx, player.ID)
	return visitor.State{Player: player, Settings: settings, Muted: muted}, err
}

// ReloadState brings a player's connections on this node up to date with a change that was made without them.
func (s *Service) ReloadState(ctx context.Context, id account.ID) error {
	visitors := s.config.Visitors.Of(id)
	if len(visitors) == 0 {
		return nil
	}
	unlock := visitors[0].LockPlayer()
	defer unlock()
	defer s.notifyHere(id)
	keys, err := s.config.Store.Keys.RecordsOf(ctx, id)
	if err != nil || len(keys) == 0 { // A guest has no keys, and nothing stored.
		return err
	}
	state, err := s.LoadState(ctx, keys[0].Player)
	if err == nil {
		s.config.Visitors.SetState(visitors[0], state)
	}
	return err
}

// PublishName tells a player's connections, tables and tournaments of a name that someone else has stored for them.
func (s *Service) PublishName(ctx context.Context, player account.Player) error {
	s.config.Hub.SendToOthers(player.ID, notify.PlayerEvent{AccountChanged: true})
	if err := s.ReloadState(ctx, player.ID); err != nil {
		return err
	}
	return s.renameInGames(ctx, table.Rename{From: player.ID, To: player})
}

// renameInGames changes who sits at a player's unfinished tables, and in their unfinished tournaments.
func (s *Service) renameInGames(ctx context.Context, rename table.Rename) error {
	tables, err := s.config.Store.Lists.TablesOf(ctx, rename.From)
	if err != nil {
		return s.config.Health.LogInternal(err)
	}
	for _, summary := range tables {
		if _, err := s.config.Tables.Do(ctx, summary.Code, table.Renamed(rename)); err != nil {
			return err
		}
	}
	return s.config.Tournaments.Rename(ctx, rename)
}

// changeState hands a copy of the visitor's state to a function, which changes and stores it.
// Unless that fails, all of the player's connections get the new state.
func (s *Service) changeState(v *visitor.Visitor, change func(*visitor.State) error) error {
	unlock := v.LockPlayer()
	defer unlock()
	state := v.State()
	if err := change(&state); err != nil {
		return s.config.Health.LogInternal(err)
	}
	s.config.Visitors.SetState(v, state)
	s.notifyEverywhere(state.Player.ID)
	return nil
}

func (s *Service) notifyEverywhere(id account.ID) {
	s.notifyHere(id)
	s.config.Hub.SendToOthers(id, notify.PlayerEvent{AccountChanged: true})
}

func (s *Service) notifyHere(id account.ID) {
	for _, v := range s.config.Visitors.Of(id) {
		v.Inbox.PutAccountChanged()
	}
}
