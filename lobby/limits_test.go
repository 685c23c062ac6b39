package lobby_test

import (
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

func TestAPlayerHasOnlySoManyTables(t *testing.T) {
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		over := ada.beats(grace)
		challenge := grace.open("chess", "seats=me,@ada")
		for range 5 {
			go a.enter("ada").Tables.New(t.Context(), "chess", nil) //nolint:errcheck // the count below says how many worked
		}
		synctest.Wait()
		assert.Len(t, ada.mine(), 3, "two, and a challenge")

		refused(t, refusal.RateLimited, errOf(ada.Tables.New(t.Context(), "ludo", nil)))
		refused(t, refusal.RateLimited, ada.Seeks.Seek(t.Context(), "ludo"))
		refused(t, refusal.RateLimited, errOf(ada.Tables.Join(t.Context(), challenge, "", "")))
		refused(t, refusal.RateLimited, errOf(ada.Tables.Rematch(t.Context(), over)))

		ada.do(ada.join(ada.mine()[1]), table.Close)
		ada.must(ada.Tables.Rematch(t.Context(), over))
		next := grace.must(grace.Tables.Rematch(t.Context(), over))
		assert.Equal(t, next.Code, ada.must(ada.Tables.Rematch(t.Context(), over)).Code, "which is hers already")
	}, func(c *hosting.Config) { c.MaxTables = 2 })
}

func TestRequestsAndChatAreLimitedAcrossConnections(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		for range 10 {
			require.NoError(t, ada.Requests.Allow())
			require.NoError(t, ada.Chat.Say("hello"))
		}
		refused(t, refusal.RateLimited, a.enter("ada").Requests.Allow())
		refused(t, refusal.RateLimited, a.enter("ada").Chat.Say(""))
		assert.NoError(t, a.enter("grace").Requests.Allow())

		time.Sleep(time.Second)
		assert.NoError(t, ada.Requests.Allow())
		assert.NoError(t, ada.Chat.Say("hello"))
	}, func(c *hosting.Config) { c.MaxRate = 10 })
}

func (a arcade) guestFrom(from string) player {
	v, err := a.Admit(a.t.Context(), visitor.Arrival{From: netip.MustParseAddr(from)})
	require.NoError(a.t, err)
	a.t.Cleanup(v.Close)
	return player{v, a.t}
}

func TestWrongCodesAreLimitedByNetwork(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		host := a.guestFrom("2001:db8::1")
		private := host.open("chess", "private=true")
		for i := range 60 {
			refused(t, refusal.NoSuchTable, errOf(a.guestFrom(fmt.Sprint("2001:db8::", i)).Tables.Get(t.Context(), "WRONG")))
		}
		guesser := a.guestFrom("2001:db8::ffff")
		refused(t, refusal.RateLimited, errOf(guesser.Tables.Get(t.Context(), "WRONG")))
		refused(t, refusal.RateLimited, errOf(guesser.Tables.Watch(t.Context(), private)))

		assert.NoError(t, errOf(host.Tables.Get(t.Context(), private)))
		assert.NoError(t, errOf(a.guestFrom("2001:db8:1::1").Tables.Get(t.Context(), private)))
		time.Sleep(time.Second)
		guesser.join(private)
	})
}
