package httpd

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/code"
	"arcade/internal/visitor"
	"arcade/lobby"
)

// sessionIdleTimeout is how long a player stays online, and their seek stands, after their last request or stream.
const sessionIdleTimeout = time.Minute

// session is a token in use from one address. Its requests share one visit, as those of a connection would.
type session struct {
	arrival visitor.Arrival
	visit   *lobby.Visit
	streams atomic.Int32

	users     int         // the requests and streams that have acquired it; guarded by sessionPool.mu
	idleTimer *time.Timer // runs while there are no users
}

type sessionKey struct {
	fingerprint string
	token       code.Code
	from        netip.Addr
}

func keyOf(a visitor.Arrival) sessionKey { return sessionKey{a.Key.Fingerprint, a.Token, a.From} }

// sessionPool holds the sessions of those who have made a request lately.
type sessionPool struct {
	enter   func(context.Context, visitor.Arrival) (*lobby.Visit, error)
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	sessions map[sessionKey]*session
}

func newSessionPool(arcade *lobby.Lobby) *sessionPool {
	p := &sessionPool{enter: arcade.Admit, sessions: map[sessionKey]*session{}}
	p.ctx, p.stop = context.WithCancel(context.Background())
	return p
}

// acquire finds or starts a session, which lasts at least until it is released.
//
// Entering the lobby reads the database, so it is done without the lock. If several requests enter at once, they all
// share the visit of the first to finish, and the other visits are closed.
func (p *sessionPool) acquire(ctx context.Context, arrival visitor.Arrival) (*session, error) {
	if s := p.acquireExisting(arrival); s != nil {
		return s, nil
	}
	stateless := arrival
	stateless.Stateless = true
	visit, err := p.enter(ctx, stateless)
	if err != nil {
		return nil, err
	}
	s, err := p.acquireNew(arrival, visit)
	if err != nil || s.visit != visit {
		visit.Close()
	}
	return s, err
}

func (p *sessionPool) acquireExisting(arrival visitor.Arrival) *session {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.acquireLocked(keyOf(arrival))
}

// acquireNew starts a session with the given visit, unless another request has started one in the meantime.
func (p *sessionPool) acquireNew(arrival visitor.Arrival, visit *lobby.Visit) (*session, error) {
	key := keyOf(arrival)
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.ctx.Err(); err != nil {
		return nil, err
	}
	if s := p.acquireLocked(key); s != nil {
		return s, nil
	}
	s := &session{arrival: arrival, visit: visit, users: 1}
	s.idleTimer = time.AfterFunc(sessionIdleTimeout, func() { p.closeIfIdle(key, s) })
	s.idleTimer.Stop()
	p.sessions[key] = s
	p.running.Go(func() { p.drainNews(key, s) })
	return s, nil
}

// acquireLocked returns nil if there is no such session, or if the arcade has ended its visit. The player must then
// enter again, so that any ban or change to the list of members applies to them.
func (p *sessionPool) acquireLocked(key sessionKey) *session {
	s := p.sessions[key]
	if s == nil || s.visit.Me.Context().Err() != nil {
		return nil
	}
	s.users++
	s.idleTimer.Stop()
	return s
}

func (p *sessionPool) release(s *session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	s.users--
	if s.users == 0 && s.visit.Me.Context().Err() == nil {
		s.idleTimer.Reset(sessionIdleTimeout)
	}
}

// closeIfIdle ends a session whose timer has fired, unless a request has acquired it since.
func (p *sessionPool) closeIfIdle(key sessionKey, s *session) {
	p.mu.Lock()
	idle := s.users == 0
	if idle {
		p.removeLocked(key, s)
	}
	p.mu.Unlock()
	if idle {
		s.visit.Close()
	}
}

// drainNews discards a session's news until its visit ends, and then removes the session. The news must be taken even
// though nobody reads it, because taking it is what puts the player at the table of a quick match.
func (p *sessionPool) drainNews(key sessionKey, s *session) {
	for {
		if _, err := s.visit.News.Next(p.ctx); err != nil {
			break
		}
	}
	s.visit.Close()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.removeLocked(key, s)
}

func (p *sessionPool) removeLocked(key sessionKey, s *session) {
	s.idleTimer.Stop()
	if p.sessions[key] == s {
		delete(p.sessions, key)
	}
}

func (p *sessionPool) close() {
	p.mu.Lock()
	p.stop()
	p.mu.Unlock()
	p.running.Wait()
}
