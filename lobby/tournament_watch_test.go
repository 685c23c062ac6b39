package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/tournament"
)

func (v player) host() code.Code {
	v.t.Helper()
	made, err := v.Tournaments.New(v.t.Context(), "chess", nil)
	require.NoError(v.t, err)
	return made.Code
}

func TestFinishedTournamentsDoNotCountAsWatched(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		for range 105 {
			c := ada.host()
			require.NoError(t, errOf(grace.Tournaments.Watch(t.Context(), c, "")))
			require.NoError(t, errOf(ada.Tournaments.WatchAndAct(t.Context(), c, "", tournament.Cancel)))
			require.NoError(t, errOf(ada.Tournaments.Watch(t.Context(), c, "")))
		}
	})
}

func TestAHostHearsOfACancellationOnce(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		c := ada.host()
		require.NoError(t, errOf(ada.Tournaments.Act(t.Context(), c, tournament.Cancel)))
		require.Len(t, ada.news().Tournaments, 1)

		time.Sleep(3 * time.Minute)
		require.Error(t, errOf(grace.Tournaments.Act(t.Context(), c, tournament.Join)))

		assert.Empty(t, ada.news().Tournaments)
	})
}

func TestARefusalNeitherStartsNorStopsWatchingATournament(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		c := ada.host()
		require.NoError(t, errOf(grace.Tournaments.Watch(t.Context(), c, "")))
		refused(t, refusal.Forbidden, errOf(grace.Tournaments.Watch(t.Context(), c, "WRONG")))
		refused(t, refusal.Forbidden, errOf(linus.Tournaments.WatchAndAct(t.Context(), c, "", tournament.Cancel)))

		require.NoError(t, errOf(ada.Tournaments.Act(t.Context(), c, tournament.Join)))

		assert.Len(t, grace.news().Tournaments, 1)
		assert.Empty(t, linus.news().Tournaments)
	})
}
