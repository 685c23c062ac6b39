package lobby_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/refusal"
	"arcade/internal/table"
)

func (v player) seek(gameID string) {
	v.t.Helper()
	require.NoError(v.t, v.Seeks.Seek(v.t.Context(), gameID))
}

// matched is the table to which the visitor has been called.
func (v player) matched() *table.Snapshot {
	v.t.Helper()
	calls := v.news().Redirects
	require.Len(v.t, calls, 1)
	return calls[0].Table
}

func TestTwoWhoSeekOneGameArePaired(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		refused(t, refusal.UnknownGame, ada.Seeks.Seek(t.Context(), "ludo"))
		ada.seek("chess")
		require.NoError(t, ada.Account.Rename(t.Context(), "lovelace"))
		linus.seek("snakes")
		grace.seek("CHESS")

		s := ada.matched()
		assert.Equal(t, s.Code, grace.matched().Code)
		assert.ElementsMatch(t, []string{"lovelace", "grace"}, s.Summary().Names())
		assert.Equal(t, []string{"5+3", "rated"}, s.Summary().Details())

		a.enter("").seek("snakes")
		assert.False(t, linus.matched().Terms.Rated)
	})
}

func TestNobodyIsPairedWithThemselves(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		laptop, desktop := a.enter("ada"), a.enter("ada")
		laptop.seek("chess")
		desktop.seek("chess")
		time.Sleep(10 * time.Second)
		assert.Empty(t, laptop.mine())

		a.enter("grace").seek("chess")
		assert.Equal(t, laptop.matched().Code, desktop.matched().Code)
	})
}

func TestASeekEndsWithItsMaker(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		ada.seek("chess")
		ada.Close()
		grace.seek("chess")
		grace.Seeks.Cancel()
		linus.seek("chess")
		linus.Overview.Browse(true)
		assert.Equal(t, map[string]int{"chess": 1}, linus.news().Overview.Seeking)
		assert.Empty(t, linus.mine())
	})
}

func TestQuickMatchPrefersACloseRatingAndWidens(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		strong, weak, alsoStrong, alsoWeak := a.enter("ada"), a.enter("grace"), a.enter("linus"), a.enter("ken")
		strong.beats(weak, "rated=true")
		alsoStrong.beats(alsoWeak, "rated=true")

		strong.seek("chess")
		weak.seek("chess")
		alsoStrong.seek("chess")
		assert.ElementsMatch(t, []string{"ada", "linus"}, strong.matched().Summary().Names())

		strong.seek("chess")
		assert.Empty(t, weak.mine())
		time.Sleep(time.Second)
		assert.ElementsMatch(t, []string{"ada", "grace"}, weak.matched().Summary().Names())
	})
}

func TestACrowdOfSeekersGetsOneGameEach(t *testing.T) {
	inArcade(t, func(t *testing.T, a arcade) {
		var seekers []player
		for range 20 {
			v := a.enter("")
			seekers = append(seekers, v)
			go v.seek("connect4")
		}
		synctest.Wait()
		for _, v := range seekers {
			assert.Len(t, v.mine(), 1)
		}
	})
}
