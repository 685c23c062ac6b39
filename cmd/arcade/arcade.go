package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"

	"arcade/internal/catalog"
	"arcade/internal/game/tiles/words"
	"arcade/internal/store"
	"arcade/lobby"
)

type dataFlag struct {
	Data string `type:"path" default:"${data}" placeholder:"DIR" help:"Where games and the host key are kept (${data})."`
}

func (f dataFlag) path(name string) string { return filepath.Join(f.Data, name) }

// arcadeFlags are what both serve and play need to open a lobby.
type arcadeFlags struct {
	dataFlag  `embed:""`
	Words     string `type:"path" placeholder:"FILE" help:"A word list for Speed Tiles, one word a line."`
	UCIEngine string `name:"uci-engine" placeholder:"PATH" help:"A chess engine for bot:engine (Stockfish, if it is installed)."`
}

// open completes a lobby's config with the games and a database, and returns what closes them.
func (f arcadeFlags) open(ctx context.Context, database storage, config *lobby.Config) (closeAll func(), err error) {
	equipment, err := f.equipment(config.Log)
	if err != nil {
		return nil, err
	}
	if config.Store, err = database.open(ctx); err != nil {
		return nil, err
	}
	config.Catalog = catalog.New(equipment)
	return func() {
		config.Catalog.Close()
		if err := config.Store.Close(); err != nil {
			config.Log.Error("could not close the database", "error", err)
		}
	}, nil
}

// storage is a SQLite file in the data folder.
func (f dataFlag) storage(name string) storage {
	return storage{f.Data, func(ctx context.Context) (*store.Store, error) {
		if err := os.MkdirAll(f.Data, 0o700); err != nil {
			return nil, fmt.Errorf("can't make the data folder (%w); choose another with --data", err)
		}
		db, err := store.Open(ctx, f.path(name))
		if err != nil {
			return nil, f.unusable(err)
		}
		return db, nil
	}}
}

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

func (f arcadeFlags) equipment(log *slog.Logger) (catalog.Equipment, error) {
	equipment := catalog.Equipment{Engine: f.UCIEngine}
	if _, err := exec.LookPath(f.UCIEngine); f.UCIEngine != "" && err != nil {
		log.Warn("the chess engine is missing, so the built-in bot will stand in for it", "error", err)
	}
	if f.Words == "" {
		return equipment, nil
	}
	list, skipped, err := words.Read(f.Words)
	if err != nil {
		return equipment, fmt.Errorf("--words: %w", err)
	}
	if skipped > 0 {
		log.Warn("some lines of the word list can't be played with tiles", "lines", skipped)
	}
	equipment.Words = list
	return equipment, nil
}
