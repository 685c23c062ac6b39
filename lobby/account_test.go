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
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, other, grace := a.enter("ada"), a.enter("ada"), a.enter("grace")
		assert.Equal(t, []bool{true, false}, []bool{ada.Me.IsNewAccount(), other.Me.IsNewAccount()})
		c := grace.join(ada.open("chess"))
		refused(t, refusal.BadRequest, ada.Account.Rename(t.Context(), "a b"))
		refused(t, refusal.Forbidden, ada.Account.Rename(t.Context(), "GRACE"))
		refused(t, refusal.Forbidden, a.enter("").Account.Rename(t.Context(), "linus"))
		assert.Equal(t, "ada", ada.Me.Player().Name)

		require.NoError(t, ada.Account.Rename(t.Context(), "Lovelace"))
		assert.True(t, other.news().AccountChanged)
		assert.Equal(t, "Lovelace", other.Me.Player().Name)
		assert.Equal(t, "Lovelace", grace.must(grace.Tables.Get(t.Context(), c)).NameOf(0))
	})
}

func TestSettingsAreKeptWithTheAccount(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, guest := a.enter("ada"), a.enter("")
		require.NoError(t, ada.Account.Set(t.Context(), gametest.Settings("theme=Light")))
		require.NoError(t, ada.Account.Set(t.Context(), gametest.Settings("bell=off")))
		refused(t, refusal.BadOption, ada.Account.Set(t.Context(), gametest.Settings("mouse=off", "theme=plaid")))
		ada.Close()
		want := account.DefaultSettings()
		want.Theme, want.Bell = "light", false
		assert.Equal(t, want, a.enter("ada").Me.Settings())

		require.NoError(t, guest.Account.Set(t.Context(), gametest.Settings("motion=off")))
		assert.False(t, guest.Me.Settings().Motion)
	})
}

func TestRemovingAKeyEndsItsConnections(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		ada.link(a.enter("laptop"))
		laptop := a.enter("laptop")
		laptop.seek("chess")
		refused(t, refusal.Forbidden, ada.Keys.Remove(t.Context(), "SHA256:ada"))
		refused(t, refusal.BadRequest, ada.Keys.Remove(t.Context(), "SHA256:grace"))

		require.NoError(t, ada.Keys.Remove(t.Context(), "laptop"))
		refused(t, refusal.Forbidden, laptop.Requests.Allow())
		assert.NotEqual(t, ada.Me.Player().ID, a.enter("laptop").Me.Player().ID)
		a.enter("grace").seek("chess")
		assert.Empty(t, ada.mine(), "its seek has ended too")
	})
}
