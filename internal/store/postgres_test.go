package store_test

import (
	"context"
	"database/sql"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/testkit/outside/servers"
)

func TestNodesThatStartTogetherMigrateOnceAndAgreeOnAnID(t *testing.T) {
	t.Parallel() // It waits for the lock.
	url, ids := postgres.Database(t), make([]string, 4)
	require.Empty(t, nodes{}.race(len(ids), func(_ *store.Store, node int) error {
		db, err := store.OpenPostgres(t.Context(), url, true)
		if err != nil {
			return err
		}
		ids[node] = db.ID()
		return db.Close()
	}))
	assert.Len(t, slices.Compact(ids), 1)
	assert.NotEqual(t, ids[0], openPostgres(t, postgres.Database(t), true).ID())
}

func TestOnlyAClustersNodesSharePostgres(t *testing.T) {
	t.Parallel() // Each case waits for the lock.
	assert.Empty(t, nodes{}.race(3, func(_ *store.Store, pair int) error {
		url := postgres.Database(t)
		first := openPostgres(t, url, pair == 1)
		_, err := store.OpenPostgres(t.Context(), url, pair == 2)
		assert.ErrorIs(t, err, store.ErrInUse)
		assert.NoError(t, first.Close())
		return openPostgres(t, url, pair == 2).Uptime.Check(t.Context())
	}))
}

func TestANodeThatHasLostItsLockToAnotherDoesNothingUntilThatOneGoes(t *testing.T) {
	t.Parallel()
	url := postgres.Database(t)
	first := openPostgres(t, url, false)
	execOutside(t, "pgx", url, `SELECT pg_terminate_backend(pid, 30000) FROM pg_locks JOIN pg_database ON oid = database
		WHERE locktype = 'advisory' AND datname = current_database()`)
	second := openPostgres(t, url, false)
	_, err := first.Logs.Append(t.Context(), change("A", 1))
	assert.ErrorIs(t, err, store.ErrInUse)
	require.NoError(t, second.Close())
	assert.NoError(t, first.Uptime.Check(t.Context()))
}

func TestEveryCallWorksOncePostgresIsBack(t *testing.T) {
	t.Parallel()
	server := servers.OwnPostgres(t)
	url := server.Database(t)
	db := openPostgres(t, url, false)
	crowd := func() []error {
		return nodes{db, db}.race(30, func(db *store.Store, _ int) error {
			_, err := db.Logs.Append(t.Context(), change(code.New(), 1))
			return err
		})
	}
	require.Empty(t, crowd())
	server.Stop()
	require.NoError(t, server.Start())
	assert.Empty(t, crowd(), "though the pool was full of connections to the old server")

	server.Stop()
	err := db.Uptime.Check(t.Context())
	require.ErrorContains(t, err, "the database can't be written")
	assert.NotContains(t, err.Error(), password(t, url))
	require.NoError(t, server.Start())
	assert.Empty(t, crowd())
	_, err = store.OpenPostgres(t.Context(), url, false)
	assert.ErrorIs(t, err, store.ErrInUse, "the lock has been taken again")
}

func password(t *testing.T, database string) string {
	password, _ := must(url.Parse(database))(t).User.Password()
	return password
}

func TestTablesDoNotWaitForEachOtherOrForOtherWrites(t *testing.T) {
	url := postgres.Database(t)
	db, ctx := openPostgres(t, url, true), t.Context()
	ada, grace := enrol(t, db, "ada"), enrol(t, db, "grace")
	must(db.Logs.Append(ctx, change("A", 1), change("B", 1)))(t)
	stuck := must(execOutside(t, "pgx", url, `SELECT`).BeginTx(ctx, nil))(t)
	must(stuck.ExecContext(ctx,
		`SELECT pg_advisory_xact_lock($1, 0) FROM tables WHERE code = 'A' FOR UPDATE`, store.WriterLock))(t)

	must(db.Logs.Append(ctx, change("B", 2)))(t)
	must(db.Logs.Append(ctx, finished("C", ada, grace)))(t)
	require.NoError(t, stuck.Rollback())
}

func TestThePoolIsAsLargeAsTheURLSays(t *testing.T) {
	url := postgres.Database(t)
	db := openExact(t, url+"&pool_max_conns=2&application_name=small", false)
	require.Empty(t, nodes{db, db}.race(30, func(db *store.Store, _ int) error { return db.Uptime.Check(t.Context()) }))
	other := execOutside(t, "pgx", url, `SELECT`)
	assert.Eventually(t, func() bool { // The migration's connection may still be closing.
		return count(t.Context(), other, `SELECT count(*) FROM pg_stat_activity WHERE application_name = 'small'`) == 2+1
	}, 30*time.Second, 10*time.Millisecond)
}

func count(ctx context.Context, db *sql.DB, query string) (n int) {
	if db.QueryRowContext(ctx, query).Scan(&n) != nil {
		return -1
	}
	return n
}

func TestOrderDoesNotDependOnTheLocale(t *testing.T) {
	url := postgres.Database(t)
	execOutside(t, "pgx", url, `CREATE DATABASE english LOCALE_PROVIDER icu ICU_LOCALE 'en' TEMPLATE template0`)
	db := openPostgres(t, url+"&dbname=english", false)
	ada, names := enrol(t, db, "ada"), strings.Fields("Zoe a-z a_b bea Émile")
	for _, name := range names {
		require.NoError(t, db.Accounts.SetMuted(t.Context(), ada.ID, account.Player{ID: account.NewID(), Name: name}, true))
	}
	for i, muted := range must(db.Accounts.Muted(t.Context(), ada.ID))(t) {
		assert.Equal(t, names[i], muted.Name)
	}
	english := execOutside(t, "pgx", url+"&dbname=english", `SELECT`)
	assert.Equal(t, 5, count(t.Context(), english, `SELECT count(*) FROM mutes`))
}
