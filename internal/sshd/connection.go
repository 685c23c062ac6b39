package sshd

import (
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/refusal"
)

// maxLingering is how many refused connections may be waiting to read why. Any more are just closed.
const maxLingering = 256

// connection is one TCP connection, from before its handshake.
type connection struct {
	net.Conn
	ctx      ssh.Context
	patience *Patience
	from     netip.Addr
	began    time.Time
	output   *output
	release  func() // gives up its places in the census, once

	heard    atomic.Int64 // how long after began the last bytes came; 0 before the first
	admitted atomic.Bool  // it has finished the handshake as someone whom the lobby expects
	asked    atomic.Bool  // a keep-alive awaits its answer

	// Only the handshake's goroutine touches these.
	handshake gossh.ServerPreAuthConn
	told      map[string]bool // why keys have been passed over

	channels int // guarded by census.mu
}

type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// connect counts a new connection, or refuses it and returns nil.
func (s *Server) connect(ctx ssh.Context, raw net.Conn) net.Conn {
	raw = s.behindProxy(raw)
	from := addressOf(raw.RemoteAddr()) // this waits for a proxy's header
	c := &connection{Conn: raw, ctx: ctx, patience: &s.Patience, from: from, began: time.Now(), output: &output{socket: raw}}
	c.release = sync.OnceFunc(func() { s.census.remove(c) })
	if err := s.census.add(c); err != nil {
		s.turnedAway(c, err)
		s.sayWhy(raw, err)
		return nil
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

// behindProxy believes the PROXY header of a trusted address, which may also send none.
func (s *Server) behindProxy(raw net.Conn) net.Conn {
	peer := addressOf(raw.RemoteAddr())
	if !slices.ContainsFunc(s.TrustedProxies, func(trusted netip.Prefix) bool { return trusted.Contains(peer) }) {
		return raw
	}
	return proxyproto.NewConn(raw, proxyproto.WithPolicy(proxyproto.USE), proxyproto.SetReadHeaderTimeout(s.Patience.Greeting))
}

func addressOf(remote net.Addr) netip.Addr {
	from, _ := netip.ParseAddrPort(remote.String()) // anything but IP counts as one address
	return from.Addr().Unmap().WithZone("")
}

// turnedAway counts every refusal, but logs only a few of a flood.
func (s *Server) turnedAway(c *connection, why error) {
	s.Meter.Refused(refusal.From(why).Code)
	if s.logged.Allow() {
		s.Log.Warn("refused a connection", "from", c.from, "reason", why)
	}
}

// sayWhy refuses a connection with a message that SSH clients show, at none of the cost of a key exchange (RFC 4253, 6 and 11.1).
func (s *Server) sayWhy(raw net.Conn, why error) {
	const tooManyConnections, blockSize, minPadding = 12, 8, 4
	message := gossh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: tooManyConnections, Text: why.Error()})
	padding := minPadding + blockSize - (5+len(message)+minPadding)%blockSize
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+version+"\r\n"), uint32(1+len(message)+padding))

	_ = raw.SetDeadline(time.Now().Add(farewellLimit)) // here and below, a failure only means that the client has gone
	_, _ = raw.Write(slices.Concat(packet, []byte{byte(padding)}, message, make([]byte, padding)))
	if s.lingering.TryAcquire(1) { // to close with its greeting unread would reset the connection, and lose the message
		defer s.lingering.Release(1)
		_, _ = io.CopyN(io.Discard, raw, 64<<10)
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.heard.Store(int64(time.Since(c.began)) + 1)
	}
	return n, err
}

func (c *connection) Write(p []byte) (int, error) { return c.output.Write(p) }

func (c *connection) Close() error {
	c.release()
	return c.Conn.Close()
}

// hangUp fails every read and write, at which the library ends the connection and its sessions.
func (c *connection) hangUp() { _ = c.Close() }
