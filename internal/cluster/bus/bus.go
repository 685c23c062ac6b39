// Package bus carries messages between the nodes of one arcade, over NATS. It may lose any message, and says when it
// might have. Package cluster gives its states and invariants.
package bus

import (
	"errors"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// The client gives up on a server that misses this many pings, or accepts no bytes for as long, and tries another.
	pingInterval, maxPingsMissed = time.Second, 3
	reconnectInterval            = 250 * time.Millisecond
)

// errBadURL doesn't repeat the URL, since that may hold a password.
var errBadURL = errors.New("it must be nats://HOST:PORT or tls://HOST:PORT, or several of them with commas between")

// Bus is a node's connection to the others. A node on its own has a nil Bus, whose messages go nowhere.
type Bus struct {
	conn   *nats.Conn
	arcade string
	log    *slog.Logger
	lost   atomic.Bool // whether a message may have been lost since the last TakeLoss
	// down is kept here because asking conn takes its lock, which it holds while it waits for a server that hangs.
	down atomic.Bool
	// unheard counts the nodes that are alive but whose messages don't arrive, although NATS is in reach.
	unheard atomic.Int64
}

// Connect joins the nodes that give the same id for their arcade. Once it has, it reconnects for ever.
func Connect(urls, arcade string, log *slog.Logger) (*Bus, error) {
	for server := range strings.SplitSeq(urls, ",") {
		u, err := url.Parse(strings.TrimSpace(server))
		if err != nil || u.Hostname() == "" || !slices.Contains([]string{"nats", "tls"}, u.Scheme) {
			return nil, errBadURL
		}
	}
	b := &Bus{arcade: arcade, log: log}
	var err error
	b.conn, err = nats.Connect(urls,
		nats.Name("arcade"),
		nats.NoEcho(),
		nats.NoCallbacksAfterClientClose(),
		nats.PingInterval(pingInterval),
		nats.MaxPingsOutstanding(maxPingsMissed),
		nats.FlusherTimeout(pingInterval*maxPingsMissed),
		nats.ReconnectOnFlusherError(),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(reconnectInterval),
		nats.IgnoreAuthErrorAbort(),
		nats.ReconnectBufSize(-1), // Old messages are of no use, since a node that comes back reads the database.
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			b.down.Store(true)
			b.noteLoss(err)
		}),
		nats.ReconnectHandler(func(*nats.Conn) { b.down.Store(false) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { b.noteLoss(err) }),
	)
	if err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Bus) noteLoss(cause error) {
	alreadyLost := b.lost.Swap(true)
	if !alreadyLost {
		b.log.Warn("news between the nodes may have been lost", "cause", cause)
	}
}

// Down reports whether NATS is out of this node's reach.
func (b *Bus) Down() bool { return b != nil && b.down.Load() }

// Flush waits a moment for NATS, and reports whether it has received all of this node's messages and subscriptions.
func (b *Bus) Flush() bool { return b != nil && !b.Down() && b.conn.FlushTimeout(pingInterval) == nil }

// runWithoutBlocking runs a function that uses conn. While NATS is down that could block, so it then runs on a
// goroutine of its own.
func (b *Bus) runWithoutBlocking(do func()) {
	if b.Down() {
		go do()
	} else {
		do()
	}
}

// SetUnheard records how many nodes are known to be alive although none of their messages arrive.
func (b *Bus) SetUnheard(nodes int) { b.unheard.Store(int64(nodes)) }

// Unheard returns what SetUnheard last recorded.
func (b *Bus) Unheard() int {
	if b == nil {
		return 0
	}
	return int(b.unheard.Load())
}

// TakeLoss reports whether a message may have been lost since it was last called. It is always true while NATS is down
// or a node is unheard.
func (b *Bus) TakeLoss() bool { return b != nil && (b.lost.Swap(false) || b.Down() || b.Unheard() > 0) }

// Close sends the messages that are still buffered, and disconnects.
func (b *Bus) Close() {
	if b != nil {
		b.conn.Close()
	}
}
