package sshd

import (
	"fmt"
	"net/netip"
	"strings"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

const (
	// maxKeysTried leaves room for an agent full of keys and certificates that are for other servers.
	maxKeysTried = 100
	// maxFilteredLogins is the size at which a bannerFilter forgets everything and starts again.
	maxFilteredLogins = 20_000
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
			if method == "publickey" && c.bannersSent != nil {
				s.bannerFilter.add(c.from, conn.User())
			}
			// A client that the lobby would refuse gets this far only to be told whom to ask. It doesn't count as
			// admitted, so the handshake's timeout still applies to it.
			// So it does to a stranger with a link code, until a session shows that they are a member.
			byKey := method == "publickey" && account.ReadLinkUser(conn.User()) == ""
			admitted := byKey || s.Lobby.Admission.Check(ctx, c.arrival(conn.User(), nil)) == nil
			c.admitted.Store(admitted)
		},
	}
}

// acceptKey rejects a key that the lobby would refuse, so that the client goes on to its next one. The client has not
// yet proved that it holds the key, so its identity is taken later, from the session.
func (s *Server) acceptKey(ctx ssh.Context, key ssh.PublicKey) bool {
	c := connectionOf(ctx)
	arrival := c.arrival(ctx.User(), key)
	err := s.Lobby.Admission.Check(ctx, arrival)
	if !refusal.Is(err, refusal.Forbidden) {
		if s.Lobby.Admission.WaivesTouch(arrival) {
			// The library gives each key fresh permissions, so this can't pass to the client's next one.
			ctx.Permissions().Extensions = map[string]string{access.NoTouchRequired: ""}
		}
		return true // If the check itself has failed, the session reports the error.
	}
	// A client that won't fall back to being a guest, as in BatchMode, sees nothing but the banner sent below.
	reason, _, _ := strings.Cut(err.Error(), "\n")
	if c.bannersSent == nil {
		c.bannersSent = map[string]bool{}
	}
	if !c.bannersSent[reason] && !s.bannerFilter.has(c.from, arrival.User) {
		c.bannersSent[reason] = true
		if s.logLimiter.Allow() {
			s.Log.Info("refused a key", "key", arrival.Key.Fingerprint, "from", c.from, "reason", reason)
		}
		banner := fmt.Sprintf("Passed over the key %s. %s\r\n", arrival.Key.Fingerprint, reason)
		_ = c.handshake.SendAuthBanner(banner) // This fails only if the client has gone.
	}
	return false
}

func (c *connection) arrival(user string, key ssh.PublicKey) visitor.Arrival {
	arrival := visitor.Arrival{User: user, From: c.from}
	if key != nil {
		arrival.Key = access.KeyOf(key)
	}
	return arrival
}

// bannerFilter remembers the clients that got in with a later key after an earlier one was rejected. They offer the
// same keys every time, so they are not sent the banner about a rejected key again.
type bannerFilter struct {
	mu   sync.Mutex
	seen map[login]bool
}

type login struct {
	from netip.Addr
	user string
}

func (f *bannerFilter) add(from netip.Addr, user string) {
	const maxUserLength = 256
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.seen == nil || len(f.seen) >= maxFilteredLogins {
		f.seen = map[login]bool{}
	}
	if len(user) <= maxUserLength {
		f.seen[login{from, user}] = true
	}
}

func (f *bannerFilter) has(from netip.Addr, user string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.seen[login{from, user}]
}
