package httpd

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/code"
	"arcade/internal/lobby"
)

// stays is how long a caller is still here, and their seek still stands, after their last request or stream.
const stays = time.Minute

// caller is a token in use from one address. Its requests share one visit, as those of a connection would.
type caller struct {
	arrival lobby.Arrival
	visit   *lobby.Visit
	streams atomic.Int32

	holders int         // guarded by callers.mu
	leaving *time.Timer // runs while nobody holds it
}

type callerKey struct {
	fingerprint string
	token       code.Code
	from        netip.Addr
}

func keyOf(a lobby.Arrival) callerKey { return callerKey{a.Key.Fingerprint, a.Token, a.From} }

// callers are those who have made a request lately.
type callers struct {
	enter   func(context.Context, lobby.Arrival) (*lobby.Visit, error)
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu   sync.Mutex
	here map[callerKey]*caller
}

func newCallers(arcade *lobby.Lobby) *callers {
	cs := &callers{enter: arcade.Enter, here: map[callerKey]*caller{}}
	cs.ctx, cs.stop = context.WithCancel(context.Background())
	return cs
}

// hold finds or lets in a caller, who stays at least until released.
// Entering reads the database, so it is done with no lock. Of requests that enter at once, the first one's visit serves all.
func (cs *callers) hold(ctx context.Context, arrival lobby.Arrival) (*caller, error) {
	if c := cs.holdPresent(arrival); c != nil {
		return c, nil
	}
	passing := arrival
	passing.Passing = true
	visit, err := cs.enter(ctx, passing)
	if err != nil {
		return nil, err
	}
	c, err := cs.holdNew(arrival, visit)
	if err != nil || c.visit != visit {
		visit.Close()
	}
	return c, err
}

func (cs *callers) holdPresent(arrival lobby.Arrival) *caller {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return cs.take(keyOf(arrival))
}

func (cs *callers) holdNew(arrival lobby.Arrival, visit *lobby.Visit) (*caller, error) {
	key := keyOf(arrival)
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if err := cs.ctx.Err(); err != nil {
		return nil, err
	}
	if c := cs.take(key); c != nil {
		return c, nil
	}
	c := &caller{arrival: arrival, visit: visit, holders: 1}
	c.leaving = time.AfterFunc(stays, func() { cs.dismiss(key, c) })
	c.leaving.Stop()
	cs.here[key] = c
	cs.running.Go(func() { cs.attend(key, c) })
	return c, nil
}

// take is nil for one whose visit the arcade has ended. They are at the door again, where a ban or the allow-list applies.
func (cs *callers) take(key callerKey) *caller {
	c := cs.here[key]
	if c == nil || c.visit.Context().Err() != nil {
		return nil
	}
	c.holders++
	c.leaving.Stop()
	return c
}

func (cs *callers) release(c *caller) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if c.holders--; c.holders == 0 && c.visit.Context().Err() == nil {
		c.leaving.Reset(stays)
	}
}

// dismiss ends a caller's visit, unless a request has come just in time.
func (cs *callers) dismiss(key callerKey, c *caller) {
	cs.mu.Lock()
	idle := c.holders == 0
	if idle {
		cs.forget(key, c)
	}
	cs.mu.Unlock()
	if idle {
		c.visit.Close()
	}
}

// attend takes a caller's news, which seats them at a quick match, until their visit ends. Their streams have visits of their own.
func (cs *callers) attend(key callerKey, c *caller) {
	for {
		if _, err := c.visit.Next(cs.ctx); err != nil {
			break
		}
	}
	c.visit.Close()
	cs.mu.Lock()
	defer cs.mu.Unlock()
	cs.forget(key, c)
}

func (cs *callers) forget(key callerKey, c *caller) {
	c.leaving.Stop()
	if cs.here[key] == c {
		delete(cs.here, key)
	}
}

func (cs *callers) close() {
	cs.mu.Lock()
	cs.stop()
	cs.mu.Unlock()
	cs.running.Wait()
}
