// Package hosting has the configuration with which the arcade's own commands make a lobby.
// It is apart from package lobby so that other modules can't come to depend on it.
package hosting

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"arcade/internal/access"
	"arcade/internal/address"
	"arcade/internal/catalog"
	"arcade/internal/cluster/bus"
	"arcade/internal/metrics"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/builtin"
	"arcade/internal/puzzle/lichess"
	"arcade/internal/store"
	"arcade/internal/webhook"
)

// Config is what a lobby is made from. A limit of 0 is no limit.
type Config struct {
	Store   *store.Store
	Bus     *bus.Bus // nil if no other node shares the store
	Catalog catalog.Catalog
	Puzzles puzzle.Library
	Zone    *time.Location // where days and weeks begin; nil is UTC
	Address address.Address
	Profile Profile // with no name, it has the default one
	Log     *slog.Logger
	Meter   *metrics.Meter // nil if nobody reads it
	Webhook webhook.URL
	Access  access.Policy

	MaxNewAccounts int // from one address in an hour; twice as many may come at once
	MaxTables      int // a player's unfinished tables
	MaxRate        int // a player's requests a second
}

// Sources says where a lobby's games and database come from.
type Sources struct {
	Words     string // a file of words for Speed Tiles, or empty for the built-in ones
	UCIEngine string // a chess engine, or empty for any Stockfish that is installed
	Puzzles   string // a file of chess puzzles, or empty for the built-in ones
	OpenStore func(context.Context) (*store.Store, error)
}

// Open fills in the config's Catalog, Puzzles and Store, and returns a function that closes them.
func (c *Config) Open(ctx context.Context, sources Sources) (closeAll func() error, err error) {
	resources, err := catalog.LoadResources(sources.Words, sources.UCIEngine, c.Log)
	if err != nil {
		return nil, err
	}
	c.Puzzles, err = loadPuzzles(sources.Puzzles, c.Log)
	if err != nil {
		return nil, err
	}
	db, err := sources.OpenStore(ctx)
	if err != nil {
		return nil, err
	}
	games := catalog.New(resources)
	c.Store, c.Catalog = db, games
	return func() error {
		games.Close()
		return db.Close()
	}, nil
}

// loadPuzzles returns the built-in puzzles, with those of a file in place of the rated ones for its game.
func loadPuzzles(path string, log *slog.Logger) (puzzle.Library, error) {
	library := builtin.Library()
	if path == "" {
		return library, nil
	}
	file, err := lichess.ReadFile(path)
	if err != nil {
		// The cause is not wrapped, so that no caller takes a missing file for a fault in the data folder.
		return library, fmt.Errorf("can't use the puzzles in %s: %s", path, err.Error())
	}
	log.Info("read the puzzles", "puzzles", file.Set.Len())
	if file.Skipped > 0 {
		log.Warn("some rows of the puzzles were skipped", "rows", file.Skipped, "first", file.FirstFault)
	}
	library.Rated[file.Set.Game()] = func() *puzzle.Set { return file.Set }
	return library, nil
}
