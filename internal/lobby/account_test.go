package lobby_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

func TestARenameReachesEveryConnectionAndTable(t *testing.T) {
	inArcade(t, func(t *testing.T, a arcade) {
		ada, other, grace := a.enter("ada"), a.enter("ada"), a.enter("grace")
		assert.Equal(t, []bool{true, false}, []bool{ada.First(), other.First()})
		c := grace.join(ada.open("chess"))
		refused(t, refusal.BadRequest, ada.Rename(t.Context(), "a b"))
		refused(t, refusal.Forbidden, ada.Rename(t.Context(), "GRACE"))
		refused(t, refusal.Forbidden, a.enter("").Rename(t.Context(), "linus"))
		assert.Equal(t, "ada", ada.Player().Name)

		require.NoError(t, ada.Rename(t.Context(), "Lovelace"))
		assert.True(t, other.news().Account)
		assert.Equal(t, "Lovelace", other.Player().Name)
		assert.Equal(t, "Lovelace", grace.must(grace.Get(t.Context(), c)).NameOf(0))
	})
}

func TestSettingsAreKeptWithTheAccount(t *testing.T) {
	inArcade(t, func(t *testing.T, a arcade) {
		ada, guest := a.enter("ada"), a.enter("")
		require.NoError(t, ada.Set(t.Context(), gametest.Settings("theme=Light")))
		require.NoError(t, ada.Set(t.Context(), gametest.Settings("bell=off")))
		refused(t, refusal.BadOption, ada.Set(t.Context(), gametest.Settings("mouse=off", "theme=plaid")))
		ada.Close()
		assert.Equal(t, account.Settings{Theme: "light", Colors: account.Auto, Motion: true, Mouse: true}, a.enter("ada").Settings())

		require.NoError(t, guest.Set(t.Context(), gametest.Settings("motion=off")))
		assert.False(t, guest.Settings().Motion)
	})
}

func TestRemovingAKeyEndsItsConnections(t *testing.T) {
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		ada.link(a.enter("laptop"))
		laptop := a.enter("laptop")
		laptop.seek("chess")
		refused(t, refusal.Forbidden, ada.RemoveKey(t.Context(), "SHA256:ada"))
		refused(t, refusal.BadRequest, ada.RemoveKey(t.Context(), "SHA256:grace"))

		require.NoError(t, ada.RemoveKey(t.Context(), "laptop"))
		refused(t, refusal.Forbidden, laptop.Allow())
		assert.NotEqual(t, ada.Player().ID, a.enter("laptop").Player().ID)
		a.enter("grace").seek("chess")
		assert.Empty(t, ada.mine(), "its seek has ended too")
	})
}
