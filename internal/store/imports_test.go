package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/review"
	"arcade/internal/store"
	"arcade/internal/table"
)

func TestImportsAreCountedListedAndDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, grace := t.Context(), enrol(t, db, "ada"), enrol(t, db, "grace")
		record := must(chess.Game.(game.Archive).ReadRecord("1. e4 1-0", 1))(t)
		save := func(c code.Code, opened time.Time) bool {
			_, imported, err := table.NewImport(chess.Game, record, ada)
			require.NoError(t, err)
			imported.Summary.Code, imported.Summary.Opened = c, opened
			return must(db.Imports.Save(ctx, imported, 2))(t)
		}
		played := finished("PLAYED", ada, grace)
		must(db.Logs.Append(ctx, played))(t)
		between := played.Entries[0].At
		assert.True(t, save("OLD", between.Add(-time.Hour)))
		assert.True(t, save("NEW", between.Add(time.Hour)))
		assert.False(t, save("SURPLUS", between))

		assert.Equal(t, []code.Code{"NEW", "PLAYED", "OLD"}, codes(db.Lists.History(ctx, ada.ID, ada.ID, 0, 9))(t))
		assert.Equal(t, []code.Code{"PLAYED"}, codes(db.Lists.History(ctx, ada.ID, ada.ID, 1, 1))(t))
		assert.Equal(t, []code.Code{"PLAYED"}, codes(db.Lists.History(ctx, ada.ID, grace.ID, 0, 9))(t))
		assert.Equal(t, []code.Code{"PLAYED"}, codes(db.Lists.FinishedSince(ctx, ada.ID, time.Time{}, 9))(t))

		reviewed := review.Key{Table: "OLD"}
		require.NoError(t, db.Reviews.SaveAnalysis(ctx, reviewed, review.Analysis{Engine: "any"}))
		assert.ErrorIs(t, db.Imports.Delete(ctx, "OLD", grace.ID), table.ErrNoSuchTable)
		assert.ErrorIs(t, db.Imports.Delete(ctx, "PLAYED", ada.ID), table.ErrNoSuchTable)
		require.NoError(t, db.Imports.Delete(ctx, "OLD", ada.ID))
		assert.Nil(t, must(db.Reviews.Analysis(ctx, reviewed))(t))
		assert.True(t, save("SURPLUS", between), "deleting makes room")
	})
}
