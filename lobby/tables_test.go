package lobby_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func TestAPlayerWhoDropsFindsTheGameAsItWas(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		c := grace.join(ada.open("connect4"))
		ada.do(c, move("4"))
		grace.Close()
		assert.False(t, ada.news().Tables[0].Seats[1].Online)

		grace = a.enter("grace")
		grace.do(grace.join(c), move("5"))
		assert.True(t, ada.news().Tables[0].Seats[1].Online)
	})
}

func TestLeavingGivesUpASeatOnlyBeforeTheStart(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		waiting, playing := grace.join(ada.open("snakes", "seats=me,open,open")), grace.join(ada.open("snakes"))
		grace.must(grace.Tables.Leave(t.Context(), waiting))
		assert.False(t, grace.must(grace.Tables.Leave(t.Context(), playing)).Seats[1].Online)
		assert.Equal(t, []code.Code{playing}, grace.mine())
	})
}

func TestAGuestComesBackOnlyWithTheSecret(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		guest, ada := a.enter(""), a.enter("ada")
		c := ada.join(guest.open("connect4", "private=true"))
		s := ada.must(ada.Tables.Get(t.Context(), c))
		secret := guest.Me.SeatSecret(s)
		assert.Empty(t, ada.Me.SeatSecret(s))
		assert.NotContains(t, fmt.Sprintf("%+v", *s), string(secret))
		guest.Close()

		back := a.enter("")
		assert.Empty(t, back.Me.SeatSecret(s))
		refused(t, refusal.TableFull, errOf(back.Tables.Join(t.Context(), c, "", "")))
		refused(t, refusal.Forbidden, errOf(back.Tables.Join(t.Context(), c, "", account.NewSecret())))
		refused(t, refusal.NotSeated, errOf(back.Tables.Act(t.Context(), c, move("4"))))

		back.must(back.Tables.Join(t.Context(), c, "", account.ReadSecret(" "+strings.ToLower(string(secret)))))
		back.do(c, move("4"))
		assert.Equal(t, []code.Code{c}, back.mine())

		back.do(c, table.Resign)
		ada.must(ada.Tables.Rematch(t.Context(), c))
		assert.Equal(t, secret, back.Me.SeatSecret(back.must(back.Tables.Rematch(t.Context(), c))))
	})
}
