package presence_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/cluster/bus"
	"arcade/internal/cluster/presence"
	"arcade/internal/testkit/outside/servers"
)

const testTimeout = 30 * time.Second

var home, office = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

type node struct {
	*presence.Roster
	t      *testing.T
	stop   context.CancelFunc
	missed atomic.Int64
}

func start(t *testing.T, url string) *node {
	b, err := bus.Connect(url, "ours", slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(b.Close)
	ctx, stop := context.WithCancel(t.Context())
	n := &node{t: t, stop: stop}
	n.Roster = presence.New(presence.Config{Bus: b, Changed: func() {}, Missed: func() { n.missed.Add(1) }})
	go n.Run(ctx)
	return n
}

func person(name string, networks ...netip.Addr) presence.Person {
	return presence.Person{Player: account.Player{ID: account.ID(name), Name: name, Guest: true}, Networks: networks}
}

func (n *node) waitForCount(want int) {
	n.t.Helper()
	require.Eventually(n.t, func() bool { _, total := n.Latest(0); return total == want }, testTimeout, time.Millisecond)
}

func TestSomeoneOnTwoNodesIsHereOnceUntilTheyLeaveBoth(t *testing.T) {
	t.Parallel()
	url := servers.OwnNATS(t).URL
	a, b := start(t, url), start(t, url)
	a.Set(person("ada", home))
	b.Set(person("ada", office))
	b.Set(person("grace", office))
	a.waitForCount(2)
	require.Eventually(t, func() bool { return len(a.Networks("ada")) == 2 }, testTimeout, time.Millisecond)

	a.Set(person("ada"))
	assert.Equal(t, []netip.Addr{office}, a.Networks("ada"))
	_, found := a.GuestNamed("GRACE")
	assert.True(t, found)
	b.stop()
	a.waitForCount(0)
}

func TestANewNodeLearnsOfACrowd(t *testing.T) {
	t.Parallel()
	url := servers.OwnNATS(t).URL
	a, b := start(t, url), start(t, url)
	for i := range 20_000 { // more than one message could hold
		a.Set(person(fmt.Sprint("guest-", i), home))
	}
	b.waitForCount(20_000)
	start(t, url).waitForCount(20_000)
}

func TestWhatWasMissedIsAskedForAgain(t *testing.T) {
	t.Parallel()
	server := servers.OwnNATS(t)
	a, b := start(t, server.URL), start(t, server.URL)
	a.Set(person("ada", home))
	b.waitForCount(1)

	server.Stop()
	require.Eventually(t, a.Bus.Down, testTimeout, time.Millisecond)
	a.Set(person("ada"))
	a.Set(person("grace", home))
	a.Set(person("linus", home))
	require.NoError(t, server.Start())
	b.waitForCount(2)
	assert.Empty(t, b.Networks("ada"))
}

func TestASilentNodesPeopleGoUnlessItMayBeOffTheBus(t *testing.T) {
	t.Parallel()
	url := servers.OwnNATS(t).URL
	dying, holding, judging := start(t, url), start(t, url), start(t, url)
	holding.SuspendTimeouts(true)
	dying.Set(person("ada", home))
	holding.waitForCount(1)
	judging.waitForCount(1)

	missed := judging.missed.Load()
	dying.Bus.Close()
	judging.waitForCount(0)
	assert.Greater(t, judging.missed.Load(), missed)
	assert.NotEmpty(t, holding.Networks("ada"))
	holding.SuspendTimeouts(false)
	holding.waitForCount(0)
}
