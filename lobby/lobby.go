// Package lobby opens an arcade inside a program, whose visitors package tui shows their screens.
//
// It is all of the lobby that other modules can call. The front ends use the rest, in internal/lobby.
package lobby

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"arcade/internal/account"
	"arcade/internal/catalog"
	inner "arcade/internal/lobby"
	"arcade/internal/store"
)

// Config says where an arcade is kept, and what its games are played with. Only Database is needed.
type Config struct {
	Database  string       // a SQLite file, which is made if it is missing. One program can have it open
	Words     string       // a file of words for Speed Tiles, one a line
	UCIEngine string       // a chess engine, in place of any Stockfish that is installed
	Log       *slog.Logger // in place of slog's default
}

// Lobby is an open arcade.
type Lobby struct {
	arcade *inner.Lobby
	games  catalog.Catalog
	store  *store.Store
}

// Open opens an arcade, which the caller closes. Its bots and clocks run until then.
func Open(ctx context.Context, config Config) (*Lobby, error) {
	if config.Database == "" {
		return nil, errors.New("the config names no database file")
	}
	log := cmp.Or(config.Log, slog.Default())
	resources, err := catalog.LoadResources(config.Words, config.UCIEngine, log)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	games := catalog.New(resources)
	return &Lobby{arcade: inner.New(inner.Config{Store: db, Catalog: games, Log: log}), games: games, store: db}, nil
}

// Close ends every visit. The games are saved.
func (l *Lobby) Close() error {
	l.arcade.Close()
	l.games.Close()
	return l.store.Close()
}

// Visit is one person's stay, on one terminal.
type Visit inner.Visit

// Enter begins a visit, which the caller closes. The key is any text by which the program knows this person: the same key is
// the same account, and an empty one is a guest. A new account takes the name, cleaned up and made unique.
func (l *Lobby) Enter(ctx context.Context, key, name string) (*Visit, error) {
	v, err := l.arcade.Enter(ctx, inner.Arrival{Key: account.Key{Fingerprint: key, Type: "this terminal"}, User: name})
	return (*Visit)(v), err
}

// Name is what the visitor is called.
func (v *Visit) Name() string { return (*inner.Visit)(v).Player().Name }

// Close ends the visit. The player keeps their seats.
func (v *Visit) Close() { (*inner.Visit)(v).Close() }
