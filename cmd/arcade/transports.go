package main

import (
	"sync"

	"golang.org/x/crypto/ssh"

	"arcade/internal/hosting"
	"arcade/internal/httpd"
	"arcade/internal/limit"
	"arcade/internal/sshd"
	"arcade/internal/web"
	"arcade/lobby"
	"arcade/tui"
)

// transports are the servers through which players reach a lobby.
type transports struct {
	ssh   *sshd.Server
	api   *httpd.Server
	web   *web.Server // nil without --web
	slots *limit.Slots
}

// newTransports makes the servers, which have yet to be given listeners.
func (c serveCommand) newTransports(
	arcade *lobby.Lobby, config hosting.Config, hostKey ssh.Signer, trusted trustedProxies, browsers *site,
) (t transports, err error) {
	maxConnections, screens := int(c.Access.MaxConnections), tui.NewHost()
	t.slots = limit.NewSlots(maxConnections, int(c.Access.MaxPerAddress))
	t.ssh, err = sshd.New(sshd.Config{
		Lobby:              arcade,
		Screens:            screens,
		HostKey:            hostKey,
		Log:                config.Log,
		Meter:              config.Meter,
		Slots:              t.slots,
		TrustedProxies:     trusted.ssh,
		RequireProxyHeader: c.Access.RequireProxyHeader,
	})
	if err == nil && browsers != nil {
		t.web, err = web.New(web.Config{
			Lobby:          arcade,
			Screens:        screens,
			Log:            config.Log,
			Meter:          config.Meter,
			PublicURL:      browsers.url,
			Proxies:        trusted.web,
			Slots:          t.slots,
			MaxConnections: maxConnections,
		})
	}
	if err == nil {
		t.api = httpd.New(httpd.Config{Lobby: arcade, Log: config.Log, Proxies: trusted.web, MaxConnections: maxConnections})
	}
	return t, err
}

// close closes the servers together, since each gives its clients a moment to leave.
func (t transports) close() {
	var closing sync.WaitGroup
	closing.Go(t.ssh.Close)
	closing.Go(t.api.Close)
	if t.web != nil {
		closing.Go(t.web.Close)
	}
	closing.Wait()
}
