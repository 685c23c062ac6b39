package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func (v player) redirectedTo() (codes []code.Code) {
	for _, call := range v.news().Redirects {
		codes = append(codes, call.Table.Code)
	}
	return codes
}

func TestAFanFollowsAPlayerBetweenPublicTables(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, fan := a.enter("ada"), a.enter("grace"), a.enter("")
		_, _, err := fan.Following.Start(t.Context(), "@nobody")
		refused(t, refusal.BadRequest, err)

		hidden := grace.join(ada.open("chess", "private=true"))
		_, at, err := fan.Following.Start(t.Context(), "@ADA")
		require.NoError(t, err)
		assert.Nil(t, at)
		ada.do(hidden, move("e4"))
		assert.Empty(t, fan.redirectedTo())

		first := grace.join(ada.open("connect4"))
		assert.Equal(t, []code.Code{first}, fan.redirectedTo())
		ada.do(first, move("4"))
		assert.Empty(t, fan.redirectedTo(), "they are there already")

		second := ada.join(grace.open("chess"))
		assert.Equal(t, []code.Code{second}, fan.redirectedTo())
		assert.Zero(t, grace.do(first, move("4")).Watchers)
		assert.Empty(t, fan.redirectedTo(), "an opponent's move leads nowhere")
		ada.do(first, move("4"))
		assert.Equal(t, []code.Code{first}, fan.redirectedTo())

		fan.Following.Stop()
		ada.open("chess")
		assert.Empty(t, fan.redirectedTo())
	})
}

func TestThisWeeksLeadersBeginOnMonday(t *testing.T) {
	t.Parallel()
	sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
		top := func(v player, gameID string) []account.Standing {
			leaders, err := v.Stats.Top(t.Context(), account.Board{Game: gameID, Week: true})
			require.NoError(t, err)
			return leaders
		}
		a.Close()
		time.Sleep(time.Until(time.Date(2000, 1, 2, 23, 59, 46, 0, time.UTC))) // a Sunday
		a = another()
		ada, grace := a.enter("ada"), a.enter("grace")
		ada.beats(grace, "rated=true")
		want := account.Standing{Name: "ada", Game: "chess", Rating: 1662, Games: 1, Gain: new(162), Provisional: true}
		assert.Equal(t, want, top(ada, "chess")[0])
		grace.do(ada.rollsAgainst(grace), table.Resign)

		time.Sleep(2 * time.Second)
		assert.Empty(t, top(ada, "chess"))
		grace.beats(ada, "rated=true")
		grace.do(ada.rollsAgainst(grace), table.Resign)
		leaders := top(ada, "chess")
		gain := leaders[0].Gain
		want = account.Standing{Name: "grace", Game: "chess", Rating: 1338 + *gain, Games: 1, Gain: gain, Provisional: true}
		assert.Equal(t, want, leaders[0])
		assert.Negative(t, *leaders[1].Gain)
		assert.Equal(t, []account.Standing{{Name: "ada", Game: "snakes", Rating: 1, Games: 1}}, top(ada, "snakes"))
	})
}
