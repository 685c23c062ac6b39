package httpserver

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the addresses whose X-Forwarded-For header is believed.
type Proxies []netip.Prefix

// ClientOf returns the address that a request came from. Each proxy adds the address that it saw to the end of the
// header, and all before the first of those is the client's own word. So the client is the rightmost address that is
// not a trusted proxy's. If an entry can't be read, the proxy that wrote it counts as the client.
func (p Proxies) ClientOf(r *http.Request) netip.Addr {
	client := parseAddr(r.RemoteAddr) // All clients that are not on TCP count as one address.
	if !p.contains(client) {
		return client
	}
	entries := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, entry := range slices.Backward(entries) {
		before := parseAddr(strings.TrimSpace(entry))
		if !before.IsValid() {
			break
		}
		if client = before; !p.contains(client) {
			break
		}
	}
	return client
}

func (p Proxies) contains(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(addr) })
}

// parseAddr takes an address with or without a port, as some proxies add one.
func parseAddr(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		text = withPort.Addr().String()
	}
	addr, _ := netip.ParseAddr(text)
	return addr.WithZone("").Unmap()
}
