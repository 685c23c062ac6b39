package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/store"
)

func TestASecondOpenerIsRefusedUntilTheFirstCloses(t *testing.T) {
	first, path := open(t)
	_, err := store.Open(t.Context(), path)
	assert.ErrorIs(t, err, store.ErrInUse)

	require.NoError(t, first.Close())
	second, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	assert.NotEmpty(t, second.ID())
	assert.Equal(t, first.ID(), second.ID())
	assert.NoError(t, second.Uptime.Check(t.Context()))
	assert.NoError(t, second.Close())
}

func TestANewerSchemaIsRefused(t *testing.T) {
	const upgrade = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`
	t.Run("SQLite", func(t *testing.T) {
		db, path := open(t)
		require.NoError(t, db.Close())
		execOutside(t, "sqlite", path, upgrade)
		_, err := store.Open(t.Context(), path)
		assert.ErrorContains(t, err, "newer release")
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := postgres.Database(t)
		require.NoError(t, openPostgres(t, url, false).Close())
		execOutside(t, "pgx", url, upgrade)
		_, err := store.OpenPostgres(t.Context(), url, false)
		assert.ErrorContains(t, err, "newer release")
	})
}

func TestALockedDatabaseRefusesWritesAndRecovers(t *testing.T) {
	t.Parallel() // It waits for the lock.
	db, path := open(t)
	_, err := db.Logs.Append(t.Context(), change("A", 1))
	require.NoError(t, err)

	other := execOutside(t, "sqlite", path, `BEGIN IMMEDIATE`)
	_, err = db.Logs.Append(t.Context(), change("A", 2))
	assert.ErrorContains(t, err, "locked")
	assert.Equal(t, 1, length(t, db, "A"))

	require.NoError(t, other.Close())
	_, err = db.Logs.Append(t.Context(), change("A", 2))
	assert.NoError(t, err)
}
