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

	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/lobby"
	"arcade/tui"
)

const (
	version = "arcade"
	// hangUpDelay is how long clients get to hang up by themselves once they have been told to go.
	hangUpDelay = 2 * time.Second
)

// Config is what a server is made from.
type Config struct {
	Lobby   *lobby.Lobby
	Screens *tui.Host // nil if no other transport shows screens
	HostKey gossh.Signer
	Log     *slog.Logger
	Meter   *metrics.Meter // nil if nobody reads it

	Slots              *limit.Slots   // nil for no limit
	TrustedProxies     []netip.Prefix // the addresses whose PROXY protocol header is believed
	RequireProxyHeader bool           // whether a connection from one of those is refused if it has no header
	Timeouts           Timeouts       // zero for the defaults
}

// Server serves the arcade over SSH. It has no shell, SFTP or forwarding.
type Server struct {
	Config
	ssh          *ssh.Server
	limiter      *connLimiter
	bannerFilter bannerFilter
	lingering    *semaphore.Weighted // counts the refused connections that are still reading why
	logLimiter   *rate.Limiter       // limits how often refusals are logged
	proxyWarning rate.Sometimes      // limits how often a missing PROXY header is logged
}

// New makes a server.
func New(config Config) (*Server, error) {
	config.Timeouts = cmp.Or(config.Timeouts, defaultTimeouts())
	if config.Meter == nil {
		config.Meter = metrics.New()
	}
	config.Screens = cmp.Or(config.Screens, tui.NewHost())
	config.Slots = cmp.Or(config.Slots, limit.NewSlots(0, 0))
	s := &Server{
		Config:       config,
		limiter:      newConnLimiter(config.Slots),
		lingering:    semaphore.NewWeighted(maxLingering),
		logLimiter:   rate.NewLimiter(1, 60),
		proxyWarning: rate.Sometimes{Interval: time.Minute},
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
		wish.WithPublicKeyAuth(s.acceptKey),
		// A client with no acceptable key falls back to this method, which asks nothing. The lobby then lets it in as
		// a guest, or says why not.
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

// Close waits a moment for clients to leave, as they do once the lobby has closed, and then hangs up on the rest.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), hangUpDelay)
	defer cancel()
	_ = s.ssh.Shutdown(ctx) // If this times out, the lines below close what is left.
	_ = s.ssh.Close()
	// The library has closed only the connections that had finished their handshake.
	for _, c := range s.limiter.connections() {
		c.hangUp()
	}
}
