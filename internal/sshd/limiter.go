package sshd

import (
	"maps"
	"slices"
	"sync"
	"time"

	"arcade/internal/limit"
	"arcade/internal/refusal"
)

// maxChannels is the most sessions at once on one connection.
const maxChannels = 32

var errChannels = refusal.New(refusal.RateLimited,
	"One connection can have %d sessions. Close one first.", maxChannels)

// connLimiter keeps the open connections within their slots. A connection takes one slot, and so does every session
// on it after the first.
type connLimiter struct {
	slots *limit.Slots

	mu  sync.Mutex
	all map[*connection]struct{}
	// pendingHandshakes are the connections that were slow to be admitted at the last sweep. When the arcade is full,
	// they are closed to make room for new ones.
	pendingHandshakes []*connection
}

func newConnLimiter(slots *limit.Slots) *connLimiter {
	return &connLimiter{slots: slots, all: map[*connection]struct{}{}}
}

func (l *connLimiter) add(conn *connection) error {
	evicted := l.takeEvictable()
	if evicted != nil {
		evicted.hangUp()
	}
	if err := l.slots.Connect(conn.from); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.all[conn] = struct{}{}
	return nil
}

// takeEvictable returns a pending connection that should be closed to make room, or nil if the arcade is not full or
// there is none. The caller closes it, since closing takes the lock.
func (l *connLimiter) takeEvictable() *connection {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.slots.Full() && len(l.pendingHandshakes) > 0 {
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
	l.slots.Release(conn.from)
}

func (l *connLimiter) addChannel(conn *connection) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if conn.channels >= maxChannels {
		return errChannels
	}
	if conn.channels > 0 {
		if err := l.slots.Take(conn.from); err != nil {
			return err
		}
	}
	conn.channels++
	return nil
}

func (l *connLimiter) removeChannel(conn *connection) {
	l.mu.Lock()
	defer l.mu.Unlock()
	conn.channels--
	if conn.channels > 0 {
		l.slots.Release(conn.from)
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
