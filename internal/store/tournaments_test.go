package store_test

import (
	"database/sql"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
)

func TestATournamentAndItsTablesAreStoredTogetherOrNotAtAll(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		at := func(seq int) *tournament.Tournament {
			return &tournament.Tournament{Code: "CUP", Seq: seq, Status: tournament.Waiting}
		}
		require.NoError(t, save(t, db, nil, at(0)))
		require.NoError(t, save(t, db, at(0), at(1), change("A", 1)))

		err := save(t, db, at(0), at(1), change("B", 1))
		assert.ErrorIs(t, err, table.ErrOvertaken)
		err = save(t, db, at(1), at(2), change("B", 1), change("A", 1))
		assert.ErrorIs(t, err, table.ErrOvertaken)
		_, err = db.Logs.Load(t.Context(), "B", 0)
		assert.ErrorIs(t, err, table.ErrNoSuchTable)
		stored, err := db.Tournaments.Get(t.Context(), "CUP")
		require.NoError(t, err)
		assert.Equal(t, 1, stored.Seq)
	})
}

func TestTournamentsAreListedUntilSoonAfterTheyEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, grace, lately := t.Context(), enrol(t, db, "ada"), enrol(t, db, "grace"), time.Now().Add(-time.Hour)
		save := func(c code.Code, status tournament.Status, age time.Duration, private bool) {
			before := &tournament.Tournament{Code: c, Status: tournament.Waiting, Format: tournament.Knockout, Host: ada}
			before.Opened = time.Now().Add(-age)
			before.Tables.Terms.Private = private
			require.NoError(t, save(t, db, nil, before))
			after := before.Clone()
			after.Seq, after.Status, after.Entrants = 1, status, []tournament.Entrant{{Player: ada}, {Player: grace}}
			after.Rounds = []tournament.Round{{{}}}
			require.NoError(t, save(t, db, before, after))
		}
		listed := func(summaries []tournament.Summary, err error) (codes []code.Code) {
			for _, summary := range must(summaries, err)(t) {
				codes = append(codes, summary.Code)
			}
			return codes
		}
		save("WON", tournament.Finished, 0, false)
		save("OFF", tournament.Cancelled, 0, false)
		save("STALE", tournament.Waiting, 2*time.Hour, false)
		save("HIDDEN", tournament.Waiting, time.Minute, true)
		save("ON", tournament.Playing, 0, false)

		assert.Equal(t, []code.Code{"ON", "STALE", "WON"}, listed(db.Tournaments.Public(ctx, lately, 10)))
		assert.Equal(t, []code.Code{"ON", "STALE"}, listed(db.Tournaments.Public(ctx, soon(), 10)))
		assert.Equal(t, []code.Code{"ON", "HIDDEN", "STALE", "WON"}, listed(db.Tournaments.Of(ctx, grace.ID, lately)))
		assert.ElementsMatch(t, []code.Code{"ON", "STALE", "HIDDEN"}, must(db.Tournaments.Unfinished(ctx))(t))
		hosted, all, err := db.Tournaments.Count(ctx, grace.ID)
		require.NoError(t, err)
		assert.Equal(t, []int{0, 3}, []int{hosted, all})
	})
}

// Release 1 shows the stored sentence, and stores no round. Its nodes share the database during an upgrade.
func TestATournamentsRowIsSharedWithRelease1(t *testing.T) {
	const release1 = `{"code":"CUP","game":"","format":"knockout","name":"Chess knockout","host":"",
		"status":"playing","entrants":5,"stage":"Semi-finals"}`
	test := func(t *testing.T, db *store.Store, other *sql.DB) {
		ctx := t.Context()
		cup := &tournament.Tournament{
			Code:   "CUP",
			Format: tournament.Knockout,
			Title:  "Chess",
			Status: tournament.Playing,
			Rounds: make([]tournament.Round, 2),
		}
		for _, id := range []account.ID{"a", "b", "c", "d", "e"} {
			cup.Entrants = append(cup.Entrants, tournament.Entrant{Player: account.Player{ID: id}})
		}
		require.NoError(t, save(t, db, nil, cup))
		var stored string
		require.NoError(t, other.QueryRowContext(ctx, `SELECT summary FROM tournaments`).Scan(&stored))
		assert.JSONEq(t, release1, strings.Replace(stored, `,"round":2`, "", 1))

		for _, row := range []string{stored, release1} {
			must(other.ExecContext(ctx, `UPDATE tournaments SET summary = $1`, row))(t)
			listed := must(db.Tournaments.Public(ctx, soon(), 10))(t)
			require.Len(t, listed, 1)
			assert.Equal(t, cup.Stage(), listed[0].Stage())
			assert.JSONEq(t, release1, string(must(json.Marshal(wording.TournamentSummaryOf(listed[0])))(t)))
		}
	}
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) {
		db, path := open(t)
		test(t, db, execOutside(t, "sqlite", path, `SELECT 1`))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		url := postgres.Database(t)
		test(t, openPostgres(t, url, false), execOutside(t, "pgx", url, `SELECT 1`))
	})
}

func save(t *testing.T, db *store.Store, before, after *tournament.Tournament, tables ...table.Change) error {
	return db.Tournaments.Save(t.Context(), store.TournamentChange{Before: before, After: after, Tables: tables})
}
