package lobby_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/hosting"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/visitor"
)

func (v player) leaders() (names []string) {
	top, err := v.Stats.Top(v.t.Context(), account.Board{Game: "chess"})
	require.NoError(v.t, err)
	for _, standing := range top {
		names = append(names, standing.Name)
	}
	return names
}

func TestALeaverIsUnlistedAtOnceAndTheirGamesEndAnHourLater(t *testing.T) {
	t.Parallel()
	both := []string{arcadetest.Listed("ada"), arcadetest.Listed("grace")}
	path := arcadetest.KeysFile(t, both...)
	allow, err := access.Open(path, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	inArcade(t, func(t *testing.T, a arcade) {
		enter := func(name string) player {
			v, err := a.Admit(t.Context(), visitor.Arrival{Key: access.KeyOf(arcadetest.Key(name).PublicKey()), User: name})
			require.NoError(t, err)
			t.Cleanup(v.Close)
			return player{v, t}
		}
		ada, grace := enter("ada"), enter("grace")
		grace.beats(ada, "rated=true")
		c := grace.join(ada.open("chess"))
		listFor := func(d time.Duration, lines ...string) table.Status {
			arcadetest.RewriteKeys(t, path, lines...)
			time.Sleep(d)
			return ada.must(ada.Tables.Get(t.Context(), c)).Status
		}

		assert.Equal(t, table.Playing, listFor(time.Minute, both[0]))
		assert.Equal(t, []string{"ada"}, ada.leaders())
		assert.Equal(t, table.Playing, listFor(2*time.Hour, both...), "a line that is put back loses nothing")
		assert.Equal(t, []string{"grace", "ada"}, ada.leaders())
		assert.Equal(t, table.Finished, listFor(62*time.Minute, both[0]))
	}, func(c *hosting.Config) { c.Access = access.Policy{MembersOnly: true, Allow: allow} })
}

func TestABanThatACrashCutShortIsClearedUpAfterIt(t *testing.T) {
	t.Parallel()
	var db *store.Store
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		grace.beats(ada, "rated=true")
		ada.join(grace.open("chess"))
		ban := account.Sanction{Until: time.Now().Add(time.Hour)}
		require.NoError(t, db.Sanctions.Add(t.Context(), store.Ban, grace.Me.Player(), ban))
		time.Sleep(61 * time.Second)
		assert.Empty(t, ada.mine())
		assert.Equal(t, []string{"ada"}, ada.leaders())

		time.Sleep(time.Hour)
		assert.Equal(t, []string{"grace", "ada"}, a.enter("grace").leaders(), "the ban has run out")
	}, func(c *hosting.Config) { db = c.Store })
}
