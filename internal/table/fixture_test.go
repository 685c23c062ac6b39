package table_test

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"arcade/internal/account"
	"arcade/internal/bot"
	"arcade/internal/catalog"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A player's ID is their name.
const (
	ada   account.ID = "ada"
	grace account.ID = "grace"
	linus account.ID = "linus"
	guest account.ID = "guest"
)

func player(id account.ID) account.Player {
	return account.Player{ID: id, Name: string(id), Guest: id == guest}
}

// fixture is a registry with the real games, bots and database.
type fixture struct {
	t        testing.TB
	path     string
	catalog  catalog.Catalog
	db       *store.Store
	store    *flakyStore
	registry *table.Registry
	changes  atomic.Int64 // how many changes the registry has reported
	botTurns atomic.Int64 // how often its bots have begun to think
	seeds    atomic.Uint64
	bus      *busClient // nil unless it is one of several nodes
}

// withFixture runs a test on fake time.
func withFixture(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, newFixture(t, catalog.New(catalog.Resources{}))) })
}

func newFixture(t testing.TB, games catalog.Catalog) *fixture {
	r := &fixture{t: t, path: storetest.File(t), catalog: games}
	r.start()
	t.Cleanup(func() {
		r.stop()
		games.Close()
	})
	return r
}

func (r *fixture) start() {
	db, err := store.Open(r.t.Context(), r.path)
	require.NoError(r.t, err)
	r.db, r.store = db, &flakyStore{Logs: db.Logs}
	r.registry = r.startRegistry(r.registryConfig())
}

func (r *fixture) registryConfig() table.Config {
	return table.Config{
		Store:   r.store,
		Games:   r.catalog,
		Thinker: countingThinker{bot.NewPool(r.catalog.Bots()), &r.botTurns},
		Log:     slog.New(slog.NewTextHandler(r.t.Output(), nil)),
		NewRand: func() *rand.Rand { return rand.New(rand.NewPCG(r.seeds.Add(1), 0)) },
	}
}

type countingThinker struct {
	table.Thinker
	botTurns *atomic.Int64
}

func (c countingThinker) Think(ctx context.Context, turn game.Turn) (game.Plan, error) {
	c.botTurns.Add(1)
	return c.Thinker.Think(ctx, turn)
}

func (r *fixture) stop() {
	r.registry.Close()
	require.NoError(r.t, r.db.Close())
}

func (r *fixture) restart(down time.Duration) {
	r.stop()
	time.Sleep(down)
	r.start()
	synctest.Wait()
}

// pass lets time go by, and all that it causes happen. A long wait has ten sweeps, not one a second.
func (r *fixture) pass(d time.Duration) {
	until := time.Now().Add(d)
	r.store.skip.Store(&skip{until: until, by: d / 10})
	time.Sleep(d)
	synctest.Wait()
}

type skip struct {
	until time.Time
	by    time.Duration
}

// flakyStore is the real store of logs, which a test can make fail.
type flakyStore struct {
	store.Logs
	skip  atomic.Pointer[skip]
	loads atomic.Int64

	mu           sync.Mutex
	beforeAppend func() error
	afterAppend  error
	loading      error
}

func (s *flakyStore) fail(beforeAppend func() error, afterAppend, loading error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.beforeAppend, s.afterAppend, s.loading = beforeAppend, afterAppend, loading
}

func (s *flakyStore) Append(ctx context.Context, changes ...table.Change) ([]table.RatingChange, error) {
	s.mu.Lock()
	before, after := s.beforeAppend, s.afterAppend
	s.mu.Unlock()
	if before != nil {
		if err := before(); err != nil {
			return nil, err
		}
	}
	ratings, err := s.Logs.Append(ctx, changes...)
	if after != nil {
		return nil, after
	}
	return ratings, err
}

func (s *flakyStore) Load(ctx context.Context, c code.Code, after int) (table.Log, error) {
	s.loads.Add(1)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loading != nil {
		return table.Log{}, s.loading
	}
	return s.Logs.Load(ctx, c, after)
}

func (s *flakyStore) Due(ctx context.Context, _ time.Time) ([]code.Code, error) {
	if skip := s.skip.Load(); skip != nil {
		select {
		case <-time.After(min(skip.by, time.Until(skip.until))):
		case <-ctx.Done():
		}
	}
	return s.Logs.Due(ctx, time.Now())
}

// parse reads options, each spelled NAME=VALUE, for a table of Ada's.
func parse(g game.Game, options ...string) (table.Setup, error) {
	return table.ParseSetup(g, gametest.Settings(options...), table.People{
		Host: player(ada), Me: table.Person(player(ada), 0),
		Find: func(name string) (account.Player, error) { return player(account.ID(name)), nil },
	})
}

func (r *fixture) startRegistry(config table.Config) *table.Registry {
	registry := table.NewRegistry(config)
	registry.Subscribe(func(_, _ *table.Snapshot) { r.changes.Add(1) })
	registry.Start()
	return registry
}

// quickSetup is a quick match on the game's usual clock.
func quickSetup(g game.Game, first, second account.ID) (table.Setup, error) {
	control, err := table.QuickClock(g.Info(), nil)
	if err != nil {
		return table.Setup{}, err
	}
	return table.QuickSetup(g, control, table.Person(player(first), 0), table.Person(player(second), 0))
}
