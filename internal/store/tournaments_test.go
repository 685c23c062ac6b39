package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

func TestATournamentAndItsTablesAreStoredTogetherOrNotAtAll(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		at := func(seq int) *tournament.Tournament {
			return &tournament.Tournament{Code: "CUP", Seq: seq, Status: tournament.Waiting}
		}
		require.NoError(t, db.SaveTournament(t.Context(), nil, at(0), nil))
		require.NoError(t, db.SaveTournament(t.Context(), at(0), at(1), []table.Change{change("A", 1)}))

		assert.ErrorIs(t, db.SaveTournament(t.Context(), at(0), at(1), []table.Change{change("B", 1)}), table.ErrOvertaken)
		assert.ErrorIs(t, db.SaveTournament(t.Context(), at(1), at(2), []table.Change{change("B", 1), change("A", 1)}), table.ErrOvertaken)
		_, err := db.Load(t.Context(), "B", 0)
		assert.ErrorIs(t, err, table.ErrNoSuchTable)
		stored, err := db.Tournament(t.Context(), "CUP")
		require.NoError(t, err)
		assert.Equal(t, 1, stored.Seq)
	})
}

func TestTournamentsAreListedUntilSoonAfterTheyEnd(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, grace, lately := t.Context(), enrol(t, db, "ada"), enrol(t, db, "grace"), time.Now().Add(-time.Hour)
		save := func(c code.Code, status tournament.Status, age time.Duration, private bool) {
			before := &tournament.Tournament{Code: c, Status: tournament.Waiting, Format: tournament.Knockout, Host: ada, Opened: time.Now().Add(-age)}
			before.Tables.Terms.Private = private
			require.NoError(t, db.SaveTournament(ctx, nil, before, nil))
			after := before.Clone()
			after.Seq, after.Status, after.Entrants = 1, status, []tournament.Entrant{{Player: ada}, {Player: grace}}
			after.Rounds = []tournament.Round{{{}}}
			require.NoError(t, db.SaveTournament(ctx, before, after, nil))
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

		assert.Equal(t, []code.Code{"ON", "STALE", "WON"}, listed(db.PublicTournaments(ctx, lately, 10)))
		assert.Equal(t, []code.Code{"ON", "STALE"}, listed(db.PublicTournaments(ctx, soon(), 10)))
		assert.Equal(t, []code.Code{"ON", "HIDDEN", "STALE", "WON"}, listed(db.TournamentsOf(ctx, grace.ID, lately)))
		assert.ElementsMatch(t, []code.Code{"ON", "STALE", "HIDDEN"}, must(db.UnfinishedTournaments(ctx))(t))
		hosted, all, err := db.CountTournaments(ctx, grace.ID)
		require.NoError(t, err)
		assert.Equal(t, []int{0, 3}, []int{hosted, all})
	})
}
