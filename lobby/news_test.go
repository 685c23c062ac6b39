package lobby_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/testkit/gametest"
	"arcade/internal/visitor"
)

func TestAStalledWatcherHoldsUpNobodyAndGetsTheNewestTable(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, stalled := a.enter("ada"), a.enter("grace")
		c := ada.open("connect4", "seats=me,me")
		stalled.must(stalled.Tables.Watch(t.Context(), c))
		var s *table.Snapshot
		for _, column := range "12345671234567" {
			s = ada.do(c, move(string(column)))
		}
		assert.Equal(t, []*table.Snapshot{s}, stalled.news().Tables)
	})
}

func TestPlayersAreToldOfTablesThatTheyAreNotAt(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		c := ada.open("chess")
		ada.Tables.Unwatch(c)
		grace.join(c)
		assert.Equal(t, []string{"Your game of Chess has started."}, ada.alerts())
		ada.do(c, move("e4"))
		assert.Empty(t, ada.alerts())
		grace.do(c, move("e5"))
		assert.Equal(t, []string{"It is your turn at Chess."}, ada.alerts())
		grace.do(c, table.Draw)
		assert.Equal(t, []string{"Chess: grace offers a draw."}, ada.alerts())
		grace.do(c, table.Resign)
		assert.Equal(t, []string{"Chess: You win: grace resigned."}, ada.alerts())
		assert.Empty(t, grace.alerts())
	})
}

func TestAChallengeArrivesAtOnceOrAtTheNextVisit(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		refused(t, refusal.BadOption, errOf(ada.Tables.New(t.Context(), "chess", gametest.Settings("seats=me,@nobody"))))
		c := ada.open("snakes", "seats=me,@GRACE,open", "clock=1d", "private=true")
		assert.Equal(t, []string{"ada challenges you: Snakes & Ladders, 1d, private."}, grace.alerts())

		grace.Close()
		grace = a.enter("grace")
		assert.Equal(t, []code.Code{c}, grace.mine())

		a.enter("grace").do(c, table.Decline)
		assert.Len(t, grace.news().TableAlerts, 1, "so that her other screen drops it")
		assert.Empty(t, grace.mine())
	})
}

func TestARematchCallsPlayersAndWatchersUnderTheirPresentNames(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		c := ada.beats(grace)
		linus.must(linus.Tables.Watch(t.Context(), c))
		require.NoError(t, ada.Account.Rename(t.Context(), "lovelace"))

		assert.Equal(t, c, ada.must(ada.Tables.Rematch(t.Context(), c)).Code)
		next := grace.must(grace.Tables.Rematch(t.Context(), c))
		assert.Equal(t, []string{"grace", "lovelace"}, next.Summary().Names())
		assert.Equal(t, next.Code, ada.matched().Code)
		assert.Equal(t, next.Code, linus.matched().Code)
	})
}

func TestTheOverviewShowsWhoIsHereAndThePublicTables(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		a.enter("ada")
		a.enter("linus").Close()
		ada.Overview.Browse(true)
		playing, waiting := ada.join(grace.open("chess")), grace.open("tiles")
		grace.open("chess", "private=true")

		overview := ada.news().Overview
		assert.Equal(t, []account.Player{ada.Me.Player(), grace.Me.Player()}, overview.People)
		assert.Equal(t, overview.People, ada.Overview.Who())
		assert.Equal(t, []code.Code{waiting, playing}, ada.codes(overview.Tables, nil))

		ada.Overview.Browse(false)
		grace.Close()
		assert.Nil(t, ada.news().Overview)
	})
}

func TestClosingTellsEveryone(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		a.Close()
		assert.ErrorContains(t, errOf(ada.News.Next(t.Context())), "shutting down")
		assert.ErrorContains(t, errOf(a.Admit(t.Context(), visitor.Arrival{})), "shutting down")
	})
}
