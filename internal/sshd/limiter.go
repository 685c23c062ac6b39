package sshd

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"arcade/internal/limit"
	"arcade/internal/refusal"
)

const (
	// maxChannels is the most sessions at once on one connection.
	maxChannels = 32
	// An address may connect this fast, or faster where it may have many connections.
	connectsPerSecond, connectBurst = 100, 2000
)

var (
	errFull     = refusal.New(refusal.RateLimited, "The arcade is full. Try again in a few minutes.")
	errTooFast  = refusal.New(refusal.RateLimited, "Too many connections are coming from your address. Wait a minute.")
	errChannels = refusal.New(refusal.RateLimited, "One connection can have %d sessions. Close one first.", maxChannels)
)

// connLimiter holds connections to their limits, in all and for each address. A connection takes one slot, and so
// does every session on it after the first.
type connLimiter struct {
	maxSlots, maxPerAddress int // 0 for no limit
	connectRate             *limit.PerKey[netip.Addr]

	mu        sync.Mutex
	all       map[*connection]struct{}
	slots     int
	byNetwork map[netip.Addr]int
	// pendingHandshakes are the connections that were slow to be admitted at the last sweep. When the arcade is full,
	// they are closed to make room for new ones.
	pendingHandshakes []*connection
}

func newConnLimiter(maxSlots, maxPerAddress int) *connLimiter {
	var perSecond, burst int
	if maxPerAddress > 0 {
		perSecond = max(connectsPerSecond, maxPerAddress/5)
		burst = max(connectBurst, 4*maxPerAddress)
	}
	return &connLimiter{
		maxSlots:      maxSlots,
		maxPerAddress: maxPerAddress,
		connectRate:   limit.NewPerKey[netip.Addr](float64(perSecond), burst),
		all:           map[*connection]struct{}{},
		byNetwork:     map[netip.Addr]int{},
	}
}

func (l *connLimiter) add(conn *connection) error {
	evicted := l.takeEvictable()
	if evicted != nil {
		evicted.hangUp()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.checkRoom(conn); err != nil {
		return err
	}
	allowed := l.connectRate.Allow(limit.Network(conn.from))
	if !allowed {
		return errTooFast
	}
	l.all[conn] = struct{}{}
	l.addSlots(conn, 1)
	return nil
}

// takeEvictable returns a pending connection that should be closed to make room, or nil if the arcade is not full or
// there is none. The caller closes it, since closing takes the lock.
func (l *connLimiter) takeEvictable() *connection {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.isFull() && len(l.pendingHandshakes) > 0 {
		next := l.pendingHandshakes[0]
		l.pendingHandshakes = l.pendingHandshakes[1:]
		if _, open := l.all[next]; open && !next.admitted.Load() {
			return next
		}
	}
	return nil
}

func (l *connLimiter) remove(conn *connection) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.all, conn)
	l.addSlots(conn, -1)
}

func (l *connLimiter) addChannel(conn *connection) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if conn.channels >= maxChannels {
		return errChannels
	}
	if conn.channels > 0 {
		if err := l.checkRoom(conn); err != nil {
			return err
		}
		l.addSlots(conn, 1)
	}
	conn.channels++
	return nil
}

func (l *connLimiter) removeChannel(conn *connection) {
	l.mu.Lock()
	defer l.mu.Unlock()
	conn.channels--
	if conn.channels > 0 {
		l.addSlots(conn, -1)
	}
}

func (l *connLimiter) checkRoom(conn *connection) error {
	if l.maxPerAddress > 0 && l.byNetwork[limit.Network(conn.from)] >= l.maxPerAddress {
		return refusal.New(refusal.RateLimited,
			"Too many connections are open from your address. The limit is %d. Close one first.", l.maxPerAddress)
	}
	if l.isFull() {
		return errFull
	}
	return nil
}

func (l *connLimiter) isFull() bool { return l.maxSlots > 0 && l.slots >= l.maxSlots }

func (l *connLimiter) addSlots(conn *connection, slots int) {
	network := limit.Network(conn.from)
	l.slots += slots
	l.byNetwork[network] += slots
	if l.byNetwork[network] == 0 {
		delete(l.byNetwork, network)
	}
}

// markPending notes the connections that began before a given time and have still not been admitted.
func (l *connLimiter) markPending(before time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pendingHandshakes = nil
	for conn := range l.all {
		if !conn.admitted.Load() && conn.began.Before(before) {
			l.pendingHandshakes = append(l.pendingHandshakes, conn)
		}
	}
}

func (l *connLimiter) connections() []*connection {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.all))
}

func (l *connLimiter) connectionCount() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.all)
}
