package sshd

import (
	"context"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// Timeouts say how long the server waits for a client before it hangs up.
type Timeouts struct {
	// Sweep is the interval at which the other timeouts are checked. When the arcade is full, it is also how long a
	// handshake may take before a new connection can take its slot.
	Sweep time.Duration
	// Greeting is the wait for a client's first bytes.
	Greeting time.Duration
	// Handshake is the wait for a client to be admitted. It must leave a person time to check a new host's fingerprint,
	// or to type a passphrase.
	Handshake time.Duration
	// Idle is how long a client may be silent before it is sent a keep-alive.
	Idle time.Duration
	// KeepAlive is the wait for the reply to a keep-alive.
	KeepAlive time.Duration
	// Write is the wait for a client to read what it is sent.
	Write time.Duration
}

func defaultTimeouts() Timeouts {
	return Timeouts{
		Sweep:     2 * time.Second,
		Greeting:  10 * time.Second,
		Handshake: time.Minute,
		Idle:      40 * time.Second,
		KeepAlive: 20 * time.Second,
		Write:     30 * time.Second,
	}
}

// sweep checks every connection's timeouts from one goroutine, so that no connection needs a timer of its own.
func (s *Server) sweep(ctx context.Context) {
	ticker := time.NewTicker(s.Timeouts.Sweep)
	defer ticker.Stop()
	for {
		select {
		case now := <-ticker.C:
			s.limiter.markPending(now.Add(-s.Timeouts.Sweep))
			for _, c := range s.limiter.connections() {
				c.checkTimeouts(now)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (c *connection) checkTimeouts(now time.Time) {
	age, lastRead := now.Sub(c.began), time.Duration(c.lastRead.Load())
	switch {
	case lastRead == 0 && age > c.timeouts.Greeting, !c.admitted.Load() && age > c.timeouts.Handshake:
		c.hangUp()
	case c.admitted.Load() && age-lastRead > c.timeouts.Idle:
		alreadySent := c.keepAlivePending.Swap(true)
		if !alreadySent {
			go c.keepAlive()
		}
	}
}

// keepAlive hangs up unless the client replies to a request in time. Any reply will do, even a refusal.
func (c *connection) keepAlive() {
	defer c.keepAlivePending.Store(false)
	if conn, ok := c.ctx.Value(ssh.ContextKeyConn).(*gossh.ServerConn); ok {
		timeout := time.AfterFunc(c.timeouts.KeepAlive, c.hangUp)
		defer timeout.Stop()
		_, _, _ = conn.SendRequest("keepalive@openssh.com", true, nil)
	}
}
