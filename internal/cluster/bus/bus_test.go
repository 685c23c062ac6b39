package bus_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/cluster/bus"
	"arcade/internal/testkit/outside/servers"
)

const patience = 30 * time.Second

type node struct {
	*bus.Bus
	bus.Topic[string, string]
	t     *testing.T
	heard chan string
}

func connect(t *testing.T, url, arcade string) node {
	b, err := bus.Connect(url, arcade, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(b.Close)
	return node{b, bus.NewTopic[string, string](b, "test"), t, make(chan string, 10)}
}

// follow returns once NATS has the subscription, which no other node may have yet.
func (n node) follow(key string) {
	n.Subscribe(key, func(news string) { n.heard <- news })
	require.True(n.t, n.Ask(key, "anyone?"))
	require.Empty(n.t, n.next())
}

func (n node) next() string {
	select {
	case news := <-n.heard:
		return news
	case <-time.After(patience):
		require.FailNow(n.t, "no news came")
		return ""
	}
}

func TestANodeHearsOnlyOthersOfItsArcadeOnItsKeys(t *testing.T) {
	url := servers.OwnNATS(t).URL
	listener, teller, stranger := connect(t, url, "ours"), connect(t, url, "ours"), connect(t, url, "theirs")
	typed := "> * \r\n" + strings.Repeat("x", 10_000)
	listener.follow(typed)

	listener.Publish(typed, "an echo")
	stranger.Publish(typed, "another arcade's")
	stranger.follow(typed)
	teller.Publish("other", "another key's")
	teller.Publish(typed, "news")
	assert.Equal(t, "news", listener.next())
	assert.False(t, listener.Lapsed())
}

func TestABusSaysWhenItHasLapsedAndComesBack(t *testing.T) {
	server := servers.OwnNATS(t)
	listener, teller := connect(t, server.URL, "ours"), connect(t, server.URL, "ours")
	listener.follow("key")

	server.Stop()
	require.Eventually(t, teller.Down, patience, time.Millisecond)
	assert.False(t, teller.Ask("key", "lost"))
	require.NoError(t, server.Start())
	require.Eventually(t, func() bool { return !teller.Down() && !listener.Down() }, patience, time.Millisecond)
	assert.True(t, listener.Lapsed())
	assert.False(t, listener.Lapsed())

	listener.follow("later")
	teller.Publish("key", "news")
	assert.Equal(t, "news", listener.next())
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	for _, url := range []string{"127.0.0.1:1", "http://ada:hunter2@127.0.0.1:1", "nats://ada:hunter2", "nats://ada:hunter2@127.0.0.1:1,", "nats://ada:hunter2@127.0.0.1:1"} {
		_, err := bus.Connect(url, "ours", slog.New(slog.DiscardHandler))
		require.Error(t, err, url)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
