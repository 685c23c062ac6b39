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

const testTimeout = 30 * time.Second

type node struct {
	*bus.Bus
	bus.Topic[string, string]
	t        *testing.T
	received chan string
}

func connect(t *testing.T, url, arcade string) node {
	b, err := bus.Connect(url, arcade, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(b.Close)
	return node{b, bus.NewTopic[string, string](b, "test"), t, make(chan string, 10)}
}

// subscribe returns once NATS has the subscription, which no other node may have yet.
func (n node) subscribe(key string) {
	n.Subscribe(key, func(news string) { n.received <- news })
	require.True(n.t, n.Ask(key, "anyone?"))
	require.Empty(n.t, n.next())
}

func (n node) next() string {
	select {
	case news := <-n.received:
		return news
	case <-time.After(testTimeout):
		require.FailNow(n.t, "no news came")
		return ""
	}
}

func TestANodeHearsOnlyOthersOfItsArcadeOnItsKeys(t *testing.T) {
	url := servers.OwnNATS(t).URL
	listener, publisher, stranger := connect(t, url, "ours"), connect(t, url, "ours"), connect(t, url, "theirs")
	typed := "> * \r\n" + strings.Repeat("x", 10_000)
	listener.subscribe(typed)

	listener.Publish(typed, "an echo")
	stranger.Publish(typed, "another arcade's")
	stranger.subscribe(typed)
	publisher.Publish("other", "another key's")
	publisher.Publish(typed, "news")
	assert.Equal(t, "news", listener.next())
	assert.False(t, listener.TakeLoss())
}

func TestABusSaysWhenItMayHaveLostMessagesAndComesBack(t *testing.T) {
	server := servers.OwnNATS(t)
	listener, publisher := connect(t, server.URL, "ours"), connect(t, server.URL, "ours")
	listener.subscribe("key")

	server.Stop()
	require.Eventually(t, publisher.Down, testTimeout, time.Millisecond)
	assert.False(t, publisher.Ask("key", "lost"))
	require.NoError(t, server.Start())
	require.Eventually(t, func() bool { return !publisher.Down() && !listener.Down() }, testTimeout, time.Millisecond)
	assert.True(t, listener.TakeLoss())
	assert.False(t, listener.TakeLoss())

	listener.subscribe("later")
	publisher.Publish("key", "news")
	assert.Equal(t, "news", listener.next())
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	urls := []string{
		"127.0.0.1:1",
		"http://ada:hunter2@127.0.0.1:1",
		"nats://ada:hunter2",
		"nats://ada:hunter2@127.0.0.1:1,",
		"nats://ada:hunter2@127.0.0.1:1",
	}
	for _, url := range urls {
		_, err := bus.Connect(url, "ours", slog.New(slog.DiscardHandler))
		require.Error(t, err, url)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
