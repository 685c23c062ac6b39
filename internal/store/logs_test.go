package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
)

func change(c code.Code, seq int) table.Change {
	return table.Change{Entries: []table.Entry{{Seq: seq, At: time.Now()}}, Summary: table.Summary{Code: c, Game: "chess"}}
}

func length(t *testing.T, db *store.Store, c code.Code) int {
	log, err := db.Logs.Load(t.Context(), c, 0)
	require.NoError(t, err)
	return len(log.Entries)
}

func TestAnAppendMustFollowTheLastEntry(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		_, err := db.Logs.Append(t.Context(), change("A", 1), change("A", 2))
		require.NoError(t, err)
		for _, seq := range []int{1, 2, 4} {
			_, err = db.Logs.Append(t.Context(), change("A", seq))
			assert.ErrorIs(t, err, table.ErrOvertaken)
		}
		assert.Equal(t, 2, length(t, db, "A"))
	})
}

func TestAnAppendStoresAllOrNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		won := change("A", 1)
		won.Result = &table.Result{Players: []account.ID{"ada", "grace"}, Places: []int{0, 1}}
		_, err := db.Logs.Append(t.Context(), won, change("B", 7))
		require.ErrorIs(t, err, table.ErrOvertaken)

		_, err = db.Logs.Load(t.Context(), "A", 0)
		assert.ErrorIs(t, err, table.ErrNoSuchTable)
		rating, err := db.Ratings.Rating(t.Context(), "ada", "chess")
		require.NoError(t, err)
		assert.Equal(t, 1500, rating)
	})
}

func TestNoResultCountsTwice(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		won, again := change("A", 1), change("A", 2)
		won.Result = &table.Result{Players: []account.ID{"ada", "grace"}, Places: []int{0, 1}}
		again.Result = won.Result
		ratings, err := db.Logs.Append(t.Context(), won)
		require.NoError(t, err)
		_, err = db.Logs.Append(t.Context(), again)
		require.Error(t, err)

		rating, err := db.Ratings.Rating(t.Context(), "ada", "chess")
		require.NoError(t, err)
		assert.Equal(t, ratings[0].After, rating)
	})
}

func TestALogIsReadBackFromAnyEntry(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, now := t.Context(), time.UnixMilli(time.Now().UnixMilli()).UTC()
		moves := change("A", 2)
		moves.Entries = []table.Entry{
			{Seq: 2, At: now, Move: "e2e4"},
			{Seq: 3, At: now.Add(time.Second), Move: "\"{\x00\\é,}"},
		}
		moves.Deadline, moves.Summary.Rated = now.Add(time.Minute), true
		must(db.Logs.Append(ctx, change("A", 1)))(t)
		must(db.Logs.Append(ctx, moves))(t)

		assert.Equal(t, moves.Entries, must(db.Logs.Load(ctx, "A", 1))(t).Entries)
		assert.Empty(t, must(db.Logs.Load(ctx, "A", 3))(t).Entries)
		assert.True(t, must(db.Lists.Summary(ctx, "A"))(t).Rated)
		assert.Empty(t, must(db.Logs.Due(ctx, now))(t))
		assert.Equal(t, []code.Code{"A"}, must(db.Logs.Due(ctx, moves.Deadline))(t))
		if db.IsPostgres() {
			assert.Equal(t, []table.Head{{Code: "A", Seq: 3}}, must(db.Logs.Heads(ctx, []code.Code{"A", "B"}))(t))
		}
		must(db.Logs.Append(ctx, change("A", 4)))(t)
		assert.Empty(t, must(db.Logs.Due(ctx, moves.Deadline))(t))
	})
}
