package sshd

import (
	"net"
	"net/netip"
	"slices"

	"github.com/pires/go-proxyproto"

	"arcade/internal/refusal"
)

var errNoProxyHeader = refusal.New(refusal.Forbidden,
	"The proxy in front of this arcade sent no PROXY header, which --require-proxy-header demands. Tell its host.")

// readProxyHeader waits for the PROXY header of a connection from a trusted proxy, and returns a connection whose
// address is the one in it. It reports false if it has refused the connection for want of a header.
func (s *Server) readProxyHeader(raw net.Conn) (net.Conn, bool) {
	peer := addressOf(raw.RemoteAddr())
	if !slices.ContainsFunc(s.TrustedProxies, func(trusted netip.Prefix) bool { return trusted.Contains(peer) }) {
		return raw, true
	}
	counted := &countingConn{Conn: raw}
	proxied := proxyproto.NewConn(counted,
		proxyproto.WithPolicy(proxyproto.USE),
		proxyproto.SetReadHeaderTimeout(s.Timeouts.Greeting),
	)
	if proxied.ProxyHeader() != nil {
		return proxied, true
	}

	// A balancer's health check may connect and send nothing, which is no sign of a mistake.
	spoke := counted.bytesRead > 0
	if s.RequireProxyHeader {
		if spoke {
			s.recordRefusal(peer, errNoProxyHeader)
		}
		s.sendDisconnect(raw, hostNotAllowed, errNoProxyHeader)
		return nil, false
	}
	if spoke {
		s.proxyWarning.Do(func() {
			s.Log.Warn("a trusted proxy sent no PROXY header, so its clients can forge their address; "+
				"make it send one, and add --require-proxy-header", "proxy", peer)
		})
	}
	return proxied, true
}

// countingConn counts the bytes that are read from it. Only the goroutine that reads may look at the count.
type countingConn struct {
	net.Conn
	bytesRead int64
}

func (c *countingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.bytesRead += int64(n)
	return n, err
}
