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
	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/refusal"
)

// maxLingering is how many refused connections may be waiting to read why. Any more are just closed.
const maxLingering = 256

// These are reason codes of SSH's disconnect message (RFC 4253, section 11.1).
const (
	hostNotAllowed     = 1
	tooManyConnections = 12
)

// connection is one TCP connection, from before its handshake.
type connection struct {
	net.Conn
	ctx      ssh.Context
	timeouts *Timeouts
	from     netip.Addr
	began    time.Time
	output   *output
	release  func() // frees its slot in the connLimiter; only the first call has any effect

	lastRead         atomic.Int64 // how long after began the last bytes came; 0 before the first
	admitted         atomic.Bool  // whether it has finished the handshake as someone whom the lobby would let in
	keepAlivePending atomic.Bool

	// Only the handshake's goroutine touches these.
	handshake   gossh.ServerPreAuthConn
	bannersSent map[string]bool // the reasons for rejecting a key that the client has been sent

	channels int // guarded by connLimiter.mu
}

type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// connect counts a new connection, or refuses it and returns nil.
func (s *Server) connect(ctx ssh.Context, raw net.Conn) net.Conn {
	raw, ok := s.readProxyHeader(raw)
	if !ok {
		return nil
	}
	c := &connection{
		Conn:     raw,
		ctx:      ctx,
		timeouts: &s.Timeouts,
		from:     addressOf(raw.RemoteAddr()),
		began:    time.Now(),
		output:   &output{socket: raw},
	}
	c.release = sync.OnceFunc(func() { s.limiter.remove(c) })
	if err := s.limiter.add(c); err != nil {
		s.recordRefusal(c.from, err)
		s.sendDisconnect(raw, tooManyConnections, err)
		return nil
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

func addressOf(remote net.Addr) netip.Addr {
	from, _ := netip.ParseAddrPort(remote.String()) // All clients that are not on IP count as one address.
	return from.Addr().Unmap().WithZone("")
}

// recordRefusal counts every refusal, but logs them at a limited rate.
func (s *Server) recordRefusal(from netip.Addr, reason error) {
	s.Meter.Refused(refusal.From(reason).Code)
	if s.logLimiter.Allow() {
		s.Log.Warn("refused a connection", "from", from, "reason", reason)
	}
}

// sendDisconnect refuses a connection with a message that SSH clients show. It writes the packet itself, unencrypted,
// to avoid the cost of a key exchange (RFC 4253, sections 6 and 11.1).
func (s *Server) sendDisconnect(raw net.Conn, reasonCode uint32, reason error) {
	const blockSize, minPadding = 8, 4
	message := gossh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: reasonCode, Text: reason.Error()})
	padding := minPadding + blockSize - (5+len(message)+minPadding)%blockSize
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+version+"\r\n"), uint32(1+len(message)+padding))

	// Errors are ignored from here on, since they only mean that the client has gone.
	_ = raw.SetDeadline(time.Now().Add(hangUpDelay))
	_, _ = raw.Write(slices.Concat(packet, []byte{byte(padding)}, message, make([]byte, padding)))
	// Closing with the client's greeting unread would reset the connection, and the message would be lost.
	mayLinger := s.lingering.TryAcquire(1)
	if mayLinger {
		defer s.lingering.Release(1)
		_, _ = io.CopyN(io.Discard, raw, 64<<10)
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.lastRead.Store(int64(time.Since(c.began)) + 1)
	}
	return n, err
}

func (c *connection) Write(p []byte) (int, error) { return c.output.Write(p) }

func (c *connection) Close() error {
	c.release()
	return c.Conn.Close()
}

// hangUp closes the socket. Every read and write then fails, so the library ends the connection and its sessions.
func (c *connection) hangUp() { _ = c.Close() }
