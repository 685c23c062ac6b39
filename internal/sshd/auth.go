package sshd

import (
	"fmt"
	"net/netip"
	"strings"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
)

const (
	// maxKeysTried leaves room for an agent full of keys and certificates that are for other servers.
	maxKeysTried = 100
	maxRegulars  = 20_000
)

func (s *Server) configure(ctx ssh.Context) *gossh.ServerConfig {
	c := connectionOf(ctx)
	return &gossh.ServerConfig{
		MaxAuthTries:        maxKeysTried,
		PreAuthConnCallback: func(conn gossh.ServerPreAuthConn) { c.handshake = conn },
		AuthLogCallback: func(conn gossh.ConnMetadata, method string, err error) {
			if err != nil {
				return
			}
			if method == "publickey" && c.told != nil {
				s.regulars.add(c.from, conn.User())
			}
			// A stranger is let this far only to be told whom to ask, and stays on the handshake's clock.
			c.admitted.Store(method == "publickey" || s.Lobby.Check(ctx, c.arrival(conn.User(), nil)) == nil)
		},
	}
}

// offerKey passes over the keys that the lobby would refuse, so that the client goes on to its next.
// Nothing is proved yet: who it is comes from the session.
func (s *Server) offerKey(ctx ssh.Context, key ssh.PublicKey) bool {
	c := connectionOf(ctx)
	arrival := c.arrival(ctx.User(), key)
	err := s.Lobby.Check(ctx, arrival)
	if !refusal.Is(err, refusal.Forbidden) {
		return true // if the check itself has failed, the session says so
	}
	// A client that won't fall back to being a guest, as in BatchMode, hears only this.
	why, _, _ := strings.Cut(err.Error(), "\n")
	if c.told == nil {
		c.told = map[string]bool{}
	}
	if !c.told[why] && !s.regulars.has(c.from, arrival.User) {
		c.told[why] = true
		if s.logged.Allow() {
			s.Log.Info("refused a key", "key", arrival.Key.Fingerprint, "from", c.from, "reason", why)
		}
		_ = c.handshake.SendAuthBanner(fmt.Sprintf("Passed over the key %s. %s\r\n", arrival.Key.Fingerprint, why)) // fails only if the client has gone
	}
	return false
}

func (c *connection) arrival(user string, key ssh.PublicKey) lobby.Arrival {
	arrival := lobby.Arrival{User: user, From: c.from}
	if key != nil {
		arrival.Key = access.KeyOf(key)
	}
	return arrival
}

// regulars have got in with a later key than their first, and are not told of that one again.
type regulars struct {
	mu   sync.Mutex
	seen map[regular]bool
}

type regular struct {
	from netip.Addr
	user string
}

func (r *regulars) add(from netip.Addr, user string) {
	const longestUser = 256
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seen == nil || len(r.seen) >= maxRegulars {
		r.seen = map[regular]bool{}
	}
	if len(user) <= longestUser {
		r.seen[regular{from, user}] = true
	}
}

func (r *regulars) has(from netip.Addr, user string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.seen[regular{from, user}]
}
