package lobby_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/refusal"
)

func TestAWatchAndAnUnwatchThatRaceLeaveTheTableAndTheVisitorAgreed(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		c := ada.open("chess")
		for range 5000 {
			var racers sync.WaitGroup
			for range 2 {
				racers.Go(func() { assert.NoError(t, errOf(ada.Tables.Watch(t.Context(), c))) })
				racers.Go(func() { ada.Tables.Unwatch(c) })
			}
			racers.Wait()
			require.Equal(t, ada.Me.Watches.Has(c), ada.must(ada.Tables.Get(t.Context(), c)).Seats[0].Online)
		}
	})
}

func TestAVisitorWhoCanWatchNoMoreIsRefusedBeforeAnythingChanges(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ctx, ada, grace, linus := t.Context(), a.enter("ada"), a.enter("grace"), a.enter("linus")
		over := a.enter("ada").beats(grace)
		grace.must(grace.Tables.Rematch(ctx, over))
		open := grace.open("chess")
		_, _, err := ada.Following.Start(ctx, "linus")
		require.NoError(t, err)
		for range 1000 {
			ada.must(ada.Tables.Watch(ctx, linus.open("tictactoe", "private=true")))
		}

		refused(t, refusal.RateLimited, errOf(ada.Tables.New(ctx, "chess", nil)))
		refused(t, refusal.RateLimited, errOf(ada.Tables.Join(ctx, open, "", "")))
		refused(t, refusal.RateLimited, errOf(ada.Tables.Rematch(ctx, over)))
		_, _, err = ada.Following.Start(ctx, "grace")
		refused(t, refusal.RateLimited, err)

		assert.Empty(t, ada.mine())
		ada.Tables.Unwatch(ada.Me.Watches.List()[0])
		next := a.enter("linus").open("chess")
		redirects := ada.news().Redirects
		require.Len(t, redirects, 1, "she still follows linus")
		assert.Equal(t, next, redirects[0].Table.Code)
	})
}
