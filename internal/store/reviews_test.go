package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/store"
)

func TestTheFirstAnalysisOfAGamesLatestEndingIsKept(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx := t.Context()
		first, reopened := review.Key{Table: "AAAAAAAA"}, review.Key{Table: "AAAAAAAA", Retractions: 1}
		by := func(engine string) review.Analysis {
			won := &game.Evaluation{Chance: 100, Best: "4", Proof: game.Proof{Result: game.Won, Moves: 1}}
			return review.Analysis{Engine: engine, Evaluations: []*game.Evaluation{{Chance: 51.25}, won, nil}}
		}
		require.NoError(t, db.Reviews.SaveAnalysis(ctx, first, by("too early")))
		assert.Nil(t, must(db.Reviews.Analysis(ctx, first))(t), "there is no such table")

		must(db.Logs.Append(ctx, change(first.Table, 1)))(t)
		require.NoError(t, db.Reviews.SaveAnalysis(ctx, first, by("one node")))
		require.NoError(t, db.Reviews.SaveAnalysis(ctx, first, by("another")))
		assert.Equal(t, new(by("one node")), must(db.Reviews.Analysis(ctx, first))(t))
		assert.Nil(t, must(db.Reviews.Analysis(ctx, reopened))(t))

		require.NoError(t, db.Reviews.SaveAnalysis(ctx, reopened, by("afresh")))
		require.NoError(t, db.Reviews.SaveAnalysis(ctx, first, by("too late")))
		assert.Equal(t, new(by("afresh")), must(db.Reviews.Analysis(ctx, reopened))(t))
	})
}
