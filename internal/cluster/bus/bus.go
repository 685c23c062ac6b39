// Package bus carries news between the nodes of one arcade, over NATS. It may lose any, and says when it might have.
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
	// A server that answers none of these pings, or takes no bytes for as long, is given up for another.
	pingEvery, pingsMissed = time.Second, 3
	reconnectEvery         = 250 * time.Millisecond
)

// The URL is not repeated, since it may hold a password.
var errBadURL = errors.New("it must be nats://HOST:PORT or tls://HOST:PORT, or several of them with commas between")

// Bus is a node's connection to the others. A nil Bus is that of a node on its own, whose news goes nowhere.
type Bus struct {
	conn   *nats.Conn
	arcade string
	log    *slog.Logger
	lapsed atomic.Bool
	// down keeps callers away from conn, which holds its lock for as long as a server that hangs keeps it waiting.
	down atomic.Bool
}

// Connect joins the nodes that give the same id for their arcade. Once it has, it reconnects for ever.
func Connect(urls, arcade string, log *slog.Logger) (*Bus, error) {
	for server := range strings.SplitSeq(urls, ",") {
		if u, err := url.Parse(strings.TrimSpace(server)); err != nil || u.Hostname() == "" || !slices.Contains([]string{"nats", "tls"}, u.Scheme) {
			return nil, errBadURL
		}
	}
	b := &Bus{arcade: arcade, log: log}
	var err error
	b.conn, err = nats.Connect(urls,
		nats.Name("arcade"), nats.NoEcho(), nats.NoCallbacksAfterClientClose(),
		nats.PingInterval(pingEvery), nats.MaxPingsOutstanding(pingsMissed),
		nats.FlusherTimeout(pingEvery*pingsMissed), nats.ReconnectOnFlusherError(),
		nats.MaxReconnects(-1), nats.ReconnectWait(reconnectEvery), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectBufSize(-1), // old news is of no use: a node that comes back reads the database
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { b.down.Store(true); b.lapse(err) }),
		nats.ReconnectHandler(func(*nats.Conn) { b.down.Store(false) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { b.lapse(err) }),
	)
	if err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Bus) lapse(cause error) {
	if !b.lapsed.Swap(true) {
		b.log.Warn("news between the nodes may have been lost", "cause", cause)
	}
}

// Down reports whether NATS is out of this node's reach.
func (b *Bus) Down() bool { return b != nil && b.down.Load() }

// Flush waits a moment for NATS, and reports whether it has all that this node has told it and asked to follow.
func (b *Bus) Flush() bool { return b != nil && !b.Down() && b.conn.FlushTimeout(pingEvery) == nil }

// soon does something with conn, but doesn't wait for it while NATS is down.
func (b *Bus) soon(do func()) {
	if b.Down() {
		go do()
	} else {
		do()
	}
}

// Lapsed reports whether news may have been lost since it was last called.
func (b *Bus) Lapsed() bool { return b != nil && (b.lapsed.Swap(false) || b.Down()) }

// Close sends what has been told, and hangs up.
func (b *Bus) Close() {
	if b != nil {
		b.conn.Close()
	}
}
