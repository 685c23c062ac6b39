package store_test

import (
	"database/sql"
	"flag"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/store"
	"arcade/internal/testkit/outside/servers"
	"arcade/internal/testkit/storetest"
)

var postgres servers.SharedPostgres

func TestMain(m *testing.M) {
	defer postgres.Close()
	_ = flag.Set("test.parallel", "6") // Several tests wait out a time limit. The command line overrides this.
	m.Run()
}

// onBoth runs a test on an empty database of each kind.
func onBoth(t *testing.T, test func(t *testing.T, db *store.Store)) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) {
		db, _ := open(t)
		test(t, db)
	})
	t.Run("PostgreSQL", func(t *testing.T) { test(t, openPostgres(t, postgres.Database(t), false)) })
}

// onNodes is onBoth for a race. On PostgreSQL the racers are on two nodes.
func onNodes(t *testing.T, test func(t *testing.T, dbs nodes)) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) {
		db, _ := open(t)
		test(t, nodes{db, db})
	})
	t.Run("PostgreSQL", func(t *testing.T) { test(t, cluster(t, postgres.Database(t))) })
}

type nodes [2]*store.Store

func cluster(t *testing.T, url string) nodes {
	return nodes{openPostgres(t, url, true), openPostgres(t, url, true)}
}

// race has racers, shared among the nodes, try something at once. It returns the errors of those who lose.
func (dbs nodes) race(racers int, try func(db *store.Store, racer int) error) (lost []error) {
	var racing sync.WaitGroup
	var mu sync.Mutex
	for racer := range racers {
		racing.Go(func() {
			if err := try(dbs[racer%len(dbs)], racer); err != nil {
				mu.Lock()
				defer mu.Unlock()
				lost = append(lost, err)
			}
		})
	}
	racing.Wait()
	return lost
}

func open(t *testing.T) (db *store.Store, path string) {
	path = filepath.Join(t.TempDir(), "an odd #name%20.db")
	require.NoError(t, os.Rename(storetest.File(t), path))
	db, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db, path
}

// openPostgres opens a store that ignores any outage of under half an hour. These tests send no heartbeats, so a slow
// machine would otherwise count as down.
func openPostgres(t *testing.T, url string, clustered bool) *store.Store {
	db := openExact(t, url+"&pool_max_conns=4", clustered) // Each connection starts a process.
	require.NoError(t, execOutside(t, "pgx", url, `
		CREATE OR REPLACE FUNCTION forgive() RETURNS trigger LANGUAGE plpgsql
		AS 'BEGIN NEW.down = OLD.down; RETURN NEW; END';
		CREATE OR REPLACE TRIGGER forgive BEFORE UPDATE ON uptime FOR EACH ROW
		WHEN (NEW.down - OLD.down < 1800000) EXECUTE FUNCTION forgive()`).Close())
	return db
}

func openExact(t *testing.T, url string, clustered bool) *store.Store {
	db, err := store.OpenPostgres(t.Context(), url, clustered)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

// execOutside runs SQL on a connection of its own, as another program would.
func execOutside(t *testing.T, driver, source, statement string) *sql.DB {
	other, err := sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, other.Close()) })
	_, err = other.ExecContext(t.Context(), statement)
	require.NoError(t, err)
	return other
}

// must is the result of a call that has to succeed: must(db.Keys(ctx, id))(t).
func must[T any](result T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return result
	}
}

// found is must for a search, and zero if it finds nothing.
func found[T comparable](result T, ok bool, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		var none T
		require.NoError(t, err)
		require.Equal(t, result != none, ok)
		return result
	}
}
