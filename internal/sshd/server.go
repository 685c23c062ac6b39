// Package sshd is the arcade's SSH door: it finds out who has come, and hands them to a screen, line mode or a command.
package sshd

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"arcade/internal/lobby"
	"arcade/internal/metrics"
	"arcade/tui"
)

const (
	version = "arcade"
	// farewellLimit is how long clients get to hang up by themselves once they have been told to go.
	farewellLimit = 2 * time.Second
)

// Config is what a server is made from. A limit of 0 is none.
type Config struct {
	Lobby   *lobby.Lobby
	HostKey gossh.Signer
	Log     *slog.Logger
	Meter   *metrics.Meter // nil if nobody reads it

	MaxConnections int
	MaxPerAddress  int
	TrustedProxies []netip.Prefix // whose PROXY protocol header is believed
	Patience       Patience       // zero for the usual
}

// Server serves the arcade over SSH. It has no shell, SFTP or forwarding.
type Server struct {
	Config
	ssh       *ssh.Server
	screens   *tui.Host
	census    *census
	regulars  regulars
	lingering *semaphore.Weighted
	logged    *rate.Limiter // refusals
}

// New makes a server.
func New(config Config) (*Server, error) {
	config.Patience = cmp.Or(config.Patience, usualPatience())
	if config.Meter == nil {
		config.Meter = metrics.New()
	}
	s := &Server{
		Config: config, screens: tui.NewHost(), census: newCensus(config.MaxConnections, config.MaxPerAddress),
		lingering: semaphore.NewWeighted(maxLingering), logged: rate.NewLimiter(1, 60),
	}
	var err error
	s.ssh, err = wish.NewServer(
		func(server *ssh.Server) error {
			server.AddHostKey(config.HostKey)
			server.ConnCallback, server.ServerConfigCallback = s.connect, s.configure
			server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
			return nil
		},
		wish.WithVersion(version),
		wish.WithPublicKeyAuth(s.offerKey),
		// A client with no key that will do falls through to this, which asks nothing: the lobby takes a guest, or says why not.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return s.serveSession }),
		ssh.EmulatePty(),
	)
	return s, err
}

// Serve takes connections until the server is closed.
func (s *Server) Serve(listener net.Listener) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go s.sweep(ctx)
	if err := s.ssh.Serve(listener); !errors.Is(err, ssh.ErrServerClosed) {
		return err
	}
	return nil
}

// Connections counts the connections that are open.
func (s *Server) Connections() int {
	s.census.mu.Lock()
	defer s.census.mu.Unlock()
	return len(s.census.all)
}

// Close waits a moment for clients to leave, as they do once the lobby has closed, and then hangs up on the rest.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), farewellLimit)
	defer cancel()
	_ = s.ssh.Shutdown(ctx) // running out of time is what Close is for
	_ = s.ssh.Close()
	for _, c := range s.census.roll(time.Time{}) { // the library knows only those that have finished the handshake
		c.hangUp()
	}
}
