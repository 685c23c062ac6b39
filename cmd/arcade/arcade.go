package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/internal/backup"
	"arcade/internal/hosting"
	"arcade/internal/store"
)

type dataFlag struct {
	Data string `type:"path" default:"${data}" placeholder:"DIR" help:"Where games and the host key are kept (${data})."`
}

func (f dataFlag) path(name string) string { return filepath.Join(f.Data, name) }

// arcadeFlags are what both serve and play need to open a lobby.
//
//nolint:lll // A struct tag can't be wrapped.
type arcadeFlags struct {
	dataFlag  `embed:""`
	Words     string `type:"path" placeholder:"FILE" help:"A word list for Speed Tiles, one word a line."`
	UCIEngine string `name:"uci-engine" placeholder:"PATH" help:"A chess engine for bot:engine (Stockfish, if it is installed)."`
	Puzzles   string `type:"path" placeholder:"FILE" help:"Chess puzzles in lichess's CSV format, plain or .zst."`
}

// open adds the games and an open database to a lobby's config. It returns a function that closes both.
func (f arcadeFlags) open(ctx context.Context, database storage, config *hosting.Config) (closeAll func(), err error) {
	sources := hosting.Sources{Words: f.Words, UCIEngine: f.UCIEngine, Puzzles: f.Puzzles, OpenStore: database.open}
	closeSources, err := config.Open(ctx, sources)
	if err != nil {
		return nil, err
	}
	return func() {
		if err := closeSources(); err != nil {
			config.Log.Error("could not close the database", "error", err)
		}
	}, nil
}

func (f dataFlag) create() error {
	if err := os.MkdirAll(f.Data, 0o700); err != nil {
		return fmt.Errorf("can't make the data folder (%w); choose another with --data", err)
	}
	return nil
}

// storage returns the SQLite database in the data folder.
func (f dataFlag) storage() storage {
	return storage{f.Data, func(ctx context.Context) (*store.Store, error) {
		if err := f.create(); err != nil {
			return nil, err
		}
		db, err := store.Open(ctx, f.path(backup.Database))
		if err != nil {
			return nil, f.unusable(err)
		}
		return db, nil
	}}
}

// unusable explains why the data folder's database can't be opened, with advice where there is some.
func (f dataFlag) unusable(err error) error {
	var advice string
	switch {
	case errors.Is(err, store.ErrInUse):
		advice = "; stop that one, or choose another folder with --data"
	case errors.Is(err, fs.ErrPermission):
		advice = "; let this user write to it, or choose another with --data"
	}
	return fmt.Errorf("can't use the data folder %s: %w%s", f.Data, err, advice)
}

func (f dataFlag) unreadable(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no arcade in %s; name the server's folder with --data", f.Data)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("can't read the arcade (%w); run this as the server's user", err)
	}
	return fmt.Errorf("can't read the arcade in %s: %w", f.Data, err)
}
