package httpd

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/catalog"
	"arcade/internal/hosting"
	"arcade/internal/notify"
	"arcade/internal/puzzle/builtin"
	"arcade/internal/store"
	"arcade/internal/testkit/storetest"
	"arcade/internal/visitor"
	"arcade/lobby"
)

// These tests use fake time, so they open no socket.

func openLobby(t *testing.T, changes ...func(*hosting.Config)) *lobby.Lobby {
	db, err := store.Open(t.Context(), storetest.File(t))
	require.NoError(t, err)
	config := hosting.Config{
		Store:   db,
		Catalog: catalog.New(catalog.Resources{}),
		Puzzles: builtin.Library(),
		Log:     slog.New(slog.DiscardHandler),
	}
	for _, change := range changes {
		change(&config)
	}
	arcade := lobby.New(config)
	t.Cleanup(func() {
		arcade.Close()
		assert.NoError(t, db.Close())
	})
	return arcade
}

func arrival(name string) visitor.Arrival {
	return visitor.Arrival{Key: account.Key{Fingerprint: name}, User: name, From: netip.IPv6Loopback()}
}

func TestAPlayerIsOnlineForAMinuteAfterARequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		arcade := openLobby(t)
		pool := newSessionPool(arcade)
		defer pool.close()
		grace, err := arcade.Admit(t.Context(), arrival("grace"))
		require.NoError(t, err)
		defer grace.Close()

		ada, err := pool.acquire(t.Context(), arrival("ada"))
		require.NoError(t, err)
		made, err := ada.visit.Tables.New(t.Context(), "chess", nil)
		require.NoError(t, err)
		pool.release(ada)
		here := func() (online bool, people int) {
			synctest.Wait()
			s, err := grace.Tables.Get(t.Context(), made.Code)
			require.NoError(t, err)
			return s.Seats[0].Online, len(grace.Overview.Who())
		}

		time.Sleep(59 * time.Second)
		online, people := here()
		assert.True(t, online)
		assert.Equal(t, 2, people)

		time.Sleep(2 * time.Second)
		online, people = here()
		assert.False(t, online)
		assert.Equal(t, 1, people)
	})
}

func TestOneWhoIsSlowToEnterHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		arcade := openLobby(t)
		pool := newSessionPool(arcade)
		defer pool.close()
		var slow *lobby.Visit
		var overtaker *session
		pool.enter = func(ctx context.Context, a visitor.Arrival) (_ *lobby.Visit, err error) {
			require.True(t, pool.mu.TryLock(), "every other request would wait for the database")
			pool.mu.Unlock()
			pool.enter = arcade.Admit
			overtaker, err = pool.acquire(ctx, arrival("ada"))
			require.NoError(t, err)
			slow, err = arcade.Admit(ctx, a)
			return slow, err
		}

		ada, err := pool.acquire(t.Context(), arrival("ada"))

		require.NoError(t, err)
		assert.Same(t, overtaker, ada)
		assert.Error(t, slow.Me.Context().Err(), "the spare visit is closed")
		pool.release(overtaker)
		time.Sleep(2 * sessionIdleTimeout)
		assert.NoError(t, ada.visit.Me.Context().Err(), "one request still holds it")
	})
}

type streamRecorder struct{ *httptest.ResponseRecorder }

func (streamRecorder) SetWriteDeadline(time.Time) error { return nil }

func TestAQuietStreamHasHeartbeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		visit, err := openLobby(t).Admit(t.Context(), arrival("ada"))
		require.NoError(t, err)
		defer visit.Close()
		ctx, hangUp := context.WithCancel(t.Context())
		time.AfterFunc(35*time.Second, hangUp)
		w := streamRecorder{httptest.NewRecorder()}

		sendFeed(ctx, w, visit, feed{translate: func(notify.News) batch { return batch{} }})

		assert.Equal(t, 4, strings.Count(w.Body.String(), ": heartbeat\n\n"), "one at once, and one every ten seconds")
	})
}
