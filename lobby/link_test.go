package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/refusal"
)

func (v player) offerLink() code.Code {
	c, err := v.Keys.OfferLink(v.t.Context())
	require.NoError(v.t, err)
	return c
}

func (v player) askLink(c code.Code) error {
	_, _, err := v.Keys.AskLink(v.t.Context(), c)
	return err
}

func (v player) link(other player) {
	require.NoError(v.t, other.askLink(v.offerLink()))
	require.NoError(v.t, v.Keys.ConfirmLink(v.t.Context(), "SHA256:"+other.Me.Player().Name))
}

func TestALinkedKeyBringsItsTables(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, laptop := a.enter("ada"), a.enter("laptop")
		c := a.enter("grace").join(laptop.open("chess"))
		ada.link(laptop)
		assert.ErrorContains(t, laptop.Requests.Allow(), "you will be ada")
		assert.Equal(t, ada.Me.Player(), a.enter("laptop").Me.Player())
		assert.Equal(t, "ada", ada.do(c, move("e4")).NameOf(0))
		assert.Equal(t, []code.Code{c}, ada.mine())
	})
}

func TestALinkCodeWorksOnceAndForFiveMinutes(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, laptop := a.enter("ada"), a.enter("laptop")
		c := ada.offerLink()
		time.Sleep(5 * time.Minute)
		refused(t, refusal.Forbidden, laptop.askLink(c))

		c = ada.offerLink()
		require.NoError(t, laptop.askLink(c))
		refused(t, refusal.Forbidden, a.enter("grace").askLink(c))
	})
}

func TestAKeyJoinsOnlyWhenItsFingerprintIsConfirmed(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, thief := a.enter("ada"), a.enter("thief")
		require.NoError(t, thief.askLink(ada.offerLink()))
		assert.True(t, ada.news().AccountChanged)
		refused(t, refusal.Forbidden, ada.Keys.ConfirmLink(t.Context(), "SHA256:laptop"))
		refused(t, refusal.Forbidden, thief.Keys.ConfirmLink(t.Context(), "SHA256:thief"))

		require.NoError(t, ada.Keys.CancelLink(t.Context()))
		refused(t, refusal.Forbidden, ada.Keys.ConfirmLink(t.Context(), "SHA256:thief"))
		keys, err := ada.Keys.List(t.Context())
		require.NoError(t, err)
		assert.Len(t, keys, 1)
	})
}

func TestALinkThatWouldLoseSomethingIsRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, veteran, rival, twoKeys := a.enter("ada"), a.enter("grace"), a.enter("linus"), a.enter("ken")
		veteran.beats(ada)
		rival.join(ada.open("chess"))
		twoKeys.link(a.enter("laptop"))

		c := ada.offerLink()
		assert.ErrorContains(t, veteran.askLink(c), "finished games")
		assert.ErrorContains(t, rival.askLink(c), "share a table")
		assert.ErrorContains(t, twoKeys.askLink(c), "other keys")
		assert.ErrorContains(t, ada.askLink(c), "already opens")
		assert.ErrorContains(t, a.enter("").askLink(c), "Guests have no account")
	})
}
