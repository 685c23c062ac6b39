package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

func (v player) history(name string) []code.Code {
	_, games, err := v.Stats.History(v.t.Context(), name, 0)
	return v.codes(games, err)
}

func (v player) top(gameID string) []account.Standing {
	top, err := v.Stats.Top(v.t.Context(), account.Board{Game: gameID})
	require.NoError(v.t, err)
	return top
}

func TestAPrivateGameIsListedOnlyToItsPlayers(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		public, private := ada.beats(grace), ada.beats(grace, "private=true")
		ada.do(ada.open("chess"), table.Close)
		assert.Equal(t, []code.Code{private, public}, ada.history(""))
		assert.Equal(t, []code.Code{private, public}, grace.history("ada"))
		assert.Equal(t, []code.Code{public}, linus.history("ada"))

		running := grace.join(ada.open("chess", "private=true"))
		assert.Equal(t, []code.Code{running}, grace.codes(grace.Tables.List(t.Context())))
		assert.Empty(t, linus.codes(linus.Tables.List(t.Context())))
	})
}

func TestTablesThatWaitForYouComeFirst(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		yourTurn := grace.join(ada.open("chess"))
		time.Sleep(time.Second)
		theirTurn, open := ada.join(grace.open("chess")), grace.open("chess")

		list, err := ada.Tables.List(t.Context())
		assert.Equal(t, []code.Code{yourTurn, theirTurn, open}, ada.codes(list, err))
		tables, err := ada.Tables.Expand(t.Context(), list)
		require.NoError(t, err)
		assert.True(t, tables[0].IsTurnOf(ada.Me.Player().ID))
	})
}

func TestAProfileCountsEveryGameAndRatesOnlyTheRated(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		ada.beats(grace, "rated=true")
		ada.beats(grace)
		grace.beats(ada, "rated=true")
		ada.do(ada.open("chess", "seats=me,me"), table.Resign)

		profile, err := grace.Stats.Profile(t.Context(), "ADA")
		require.NoError(t, err)
		want := []account.Record{
			{Game: "chess", Wins: 2, Losses: 1, Rating: 1433, Trend: []int{1662, 1433}, Provisional: true},
		}
		assert.Equal(t, want, profile.Records)
		assert.Equal(t, []account.Standing{
			{Name: "grace", Game: "chess", Rating: 1567, Games: 2, Provisional: true},
			{Name: "ada", Game: "chess", Rating: 1433, Games: 2, Provisional: true},
		}, ada.top("chess"))
	})
}

func TestThreeAreRatedPairwise(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		c := linus.join(grace.join(ada.open("connect4", "seats=me,open,open", "rated=true")))
		linus.do(c, table.Resign)
		for range 3 {
			ada.do(c, move("1"))
			grace.do(c, move("2"))
		}
		ratings := ada.do(c, move("1")).Ratings
		assert.Greater(t, ratings[0].After, 1662, "two wins count for more than one")
		assert.Equal(t, 1500, ratings[1].After)
		assert.Equal(t, 3000, ratings[0].After+ratings[2].After)
	})
}

func TestAWinAtAGameOfLuckCountsOnlyWithAFairDie(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		fair, tampered := ada.rollsAgainst(grace), ada.rollsAgainst(grace)
		ada.do(tampered, move("dice loaded"))
		ada.do(tampered, move("dice fair"))
		grace.do(tampered, table.Resign)
		assert.Empty(t, grace.do(fair, table.Resign).Ratings)
		assert.Equal(t, []account.Standing{{Name: "ada", Game: "snakes", Rating: 1, Games: 1}}, ada.top("snakes"))
	})
}
