package store_test

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/review"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

func source(t *testing.T, path string) *store.Source {
	source := must(store.OpenSource(t.Context(), path))(t)
	t.Cleanup(func() { assert.NoError(t, source.Close()) })
	return source
}

// dump is the rows of a query, with booleans as SQLite has them.
func dump(t *testing.T, db *sql.DB, query string) (all [][]any) {
	rows := must(db.QueryContext(t.Context(), query))(t)
	defer rows.Close()
	for rows.Next() {
		row := make([]any, len(must(rows.Columns())(t)))
		fields := make([]any, len(row))
		for i := range row {
			fields[i] = &row[i]
		}
		require.NoError(t, rows.Scan(fields...))
		for i, value := range row {
			if truth, ok := value.(bool); ok {
				row[i] = map[bool]int64{true: 1}[truth]
			}
		}
		all = append(all, row)
	}
	require.NoError(t, rows.Err())
	return all
}

func TestACopyHasEveryRowOfEveryTable(t *testing.T) {
	ctx, url := t.Context(), postgres.Database(t)
	db, path := open(t)
	ada, grace, signed := enrol(t, db, "ada"), enrol(t, db, "Émile"), key("ada")
	leaver := enrol(t, db, "leaver")
	signed.Blob = []byte{0, 0xff}
	must(db.Logs.Append(ctx, finished("WON", ada, grace), playing("ON", ada, grace)))(t)
	must(db.Logs.Append(ctx, startingFrom("FROM", []game.Move{"e2e4"})))(t)
	must(db.Messages.Claim(ctx, "news"))(t)
	solveRated(t, db, ada.ID)
	solveDaily(t, db, ada, boxingDay, 0, 1)
	settle(t, db, boxingDay, somePuzzle)
	_, imported, err := table.NewImport(chess.Game, must(chess.Game.(game.Archive).ReadRecord("1. e4 1-0", 1))(t), ada)
	require.NoError(t, err)
	must(db.Imports.Save(ctx, imported, 1))(t)
	for _, err := range []error{
		db.Ratings.NoteHint(ctx, "WON"),
		db.Tokens.Add(ctx, ada.ID, signed, "ID", "token"),
		db.Links.Offer(ctx, ada.ID, "LINK", account.Sponsor{}, soon()),
		db.Accounts.SetMuted(ctx, ada.ID, grace, true),
		db.Keys.AttachListed(ctx, store.ListedKey{Key: key("ken"), Names: []string{"ken"}}),
		db.Sanctions.Add(ctx, store.Ban, grace, account.Sanction{}),
		db.Sanctions.BanNetwork(ctx, "::1", grace.ID, soon()),
		db.Invitations.Add(ctx, store.NewInvitation{Invitation: account.Invitation{ID: "TEAM", Uses: 1, Expires: soon()}}),
		db.AdminLog.Add(ctx, store.AdminAct{At: soon(), Admin: ada, Act: "say"}),
		db.Sanctions.Add(ctx, store.Mute, leaver, account.Sanction{}),
		db.Accounts.Erase(ctx, leaver),
		db.Choices.RememberClock(ctx, ada.ID, "chess", "3+0"),
		db.Reviews.SaveAnalysis(ctx, review.Key{Table: "WON"}, review.Analysis{Engine: "Stockfish"}),
		db.Seeks.Renew(ctx, store.Seek{ID: "seek"}),
		save(t, db, nil, &tournament.Tournament{Code: "CUP", Host: ada, Status: tournament.Waiting}),
		db.Close(),
	} {
		require.NoError(t, err)
	}
	from, copied := source(t, path), int64(0)
	require.NoError(t, from.CopyTo(ctx, url, "the key", func() { copied++ }))
	assert.Equal(t, from.Rows, copied)

	before, after := execOutside(t, "sqlite", path, `SELECT 1`), execOutside(t, "pgx", url, `SELECT`)
	const copiedTables = `
		SELECT tablename FROM pg_tables
		WHERE schemaname = 'public' AND tablename NOT IN ('settled', 'nodes', 'goose_db_version')`
	for _, name := range dump(t, after, copiedTables) {
		all := "SELECT * FROM " + name[0].(string)
		assert.NotEmpty(t, dump(t, before, all), "this test leaves %s empty", name)
		assert.ElementsMatch(t, dump(t, before, all), dump(t, after, all), all)
	}
	moved := openPostgres(t, url, false)
	assert.Equal(t, "the key", must(moved.HostKey(ctx, nil))(t))
	assert.NotEqual(t, db.ID(), moved.ID())
}

func TestAnOlderArcadeIsUpgradedInTheCopyAlone(t *testing.T) {
	ctx, url, path := t.Context(), postgres.Database(t), filepath.Join(t.TempDir(), "arcade.db")
	old := execOutside(t, "sqlite", path, `SELECT 1`)
	provider := must(goose.NewProvider(goose.DialectSQLite3, old, os.DirFS("migrations")))(t)
	must(provider.UpTo(ctx, 1))(t)
	must(old.ExecContext(ctx, `INSERT INTO players VALUES ('1', 'Ada', 'ada', 'ada', 'ADA', '{}', 0)`))(t)

	require.NoError(t, source(t, path).CopyTo(ctx, url, "key", func() {}))
	assert.Equal(t, "Ada", found(openPostgres(t, url, false).Accounts.Named(ctx, "ada"))(t).Name)
	assert.EqualValues(t, 1, must(provider.GetDBVersion(ctx))(t))
}

func TestACopyThatFailsLeavesNothingBehind(t *testing.T) {
	url := postgres.Database(t)
	db, path := open(t)
	must(db.Messages.Claim(t.Context(), "not\x00text"))(t)
	enrol(t, db, "ada")
	require.NoError(t, db.Close())
	from, target := source(t, path), execOutside(t, "pgx", url, `CREATE TABLE seeks ()`)

	assert.ErrorContains(t, from.CopyTo(t.Context(), url, "key", func() {}), `"seeks" already exists`)
	must(target.ExecContext(t.Context(), `DROP TABLE seeks`))(t)
	ctx, interrupt := context.WithCancel(t.Context())
	assert.Error(t, from.CopyTo(ctx, url, "key", interrupt))
	assert.Zero(t, count(t.Context(), target, `SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`))

	require.NoError(t, from.CopyTo(t.Context(), url, "key", func() {}))
	assert.False(t, must(openPostgres(t, url, false).Messages.Claim(t.Context(), "not\x00text"))(t))
}
