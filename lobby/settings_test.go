package lobby_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
	"arcade/internal/store"
	"arcade/internal/testkit/gametest"
)

func TestChangingASettingKeepsWhatAnotherNodeHasChanged(t *testing.T) {
	t.Parallel()
	var db *store.Store
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		id := ada.Me.Player().ID
		// This is another node's change, of which this one has yet to hear.
		require.NoError(t, errOf(db.Accounts.ChangeSettings(t.Context(), id, gametest.Settings("theme=light"))))

		require.NoError(t, ada.Account.Set(t.Context(), gametest.Settings("bell=false")))

		stored, err := db.Accounts.Settings(t.Context(), id)
		require.NoError(t, err)
		assert.Equal(t, "light", stored.Theme)
		assert.False(t, stored.Bell)
		assert.Equal(t, stored, ada.Me.Settings())
	}, func(c *hosting.Config) { db = c.Store })
}
