package web

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/semaphore"

	"arcade/internal/httpserver"
	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/refusal"
	"arcade/lobby"
	"arcade/tui"
)

const (
	// hangUpDelay is how long a page has to read why its visit has ended.
	hangUpDelay = 2 * time.Second
	// maxLingering is how many refused pages may be reading why at once.
	maxLingering = 100
	// maxSockets is more than any machine can open. It lets Close wait for all of them by taking the whole semaphore.
	maxSockets = 1 << 40
)

// Config is what a server is made from.
type Config struct {
	Lobby   *lobby.Lobby
	Screens *tui.Host
	Log     *slog.Logger
	Meter   *metrics.Meter

	PublicURL      *url.URL
	Proxies        httpserver.Proxies
	Slots          *limit.Slots // of which each WebSocket takes one
	MaxConnections int          // that are not WebSockets, or 0 for no limit
	Timeouts       Timeouts     // zero for the defaults
}

// Server serves the page and its WebSocket.
type Server struct {
	Config
	page      *page
	http      httpserver.Server
	open      *semaphore.Weighted // counts the WebSockets
	lingering *semaphore.Weighted
	// running ends when every WebSocket must close at once.
	running context.Context
	stop    context.CancelFunc
}

// New makes a server.
func New(config Config) (*Server, error) {
	config.Timeouts = cmp.Or(config.Timeouts, defaultTimeouts())
	page, err := loadPage(config.Lobby.Arcade.Name)
	if err != nil {
		return nil, err
	}
	s := &Server{
		Config:    config,
		page:      page,
		open:      semaphore.NewWeighted(maxSockets),
		lingering: semaphore.NewWeighted(maxLingering),
	}
	s.running, s.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	page.addRoutes(mux)
	mux.Handle("POST /key", s.fromOwnPage(giveKey))
	mux.Handle("GET /ws", s.fromOwnPage(s.serveSocket))
	s.http = httpserver.New(httpserver.Config{
		Handler:        s.guard(mux),
		Log:            config.Log,
		MaxConnections: config.MaxConnections,
		FullType:       "text/plain",
		FullBody:       "The arcade is full. Try again in a few minutes.",
	})
	return s, nil
}

// Serve takes connections until the server is closed.
func (s *Server) Serve(listener net.Listener) error { return s.http.Serve(listener) }

// Close waits a moment for pages to leave, as they do once the lobby has closed, and then hangs up on the rest.
func (s *Server) Close() {
	s.http.Close()
	hangUp := time.AfterFunc(hangUpDelay, s.stop)
	defer hangUp.Stop()
	_ = s.open.Acquire(context.Background(), maxSockets) // It fails only if its context ends.
	s.open.Release(maxSockets)
	s.stop()
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !s.open.TryAcquire(1) {
		http.Error(w, "The arcade is shutting down.", http.StatusServiceUnavailable)
		return
	}
	defer s.open.Release(1)
	from := s.Proxies.ClientOf(r)
	if err := s.Slots.Connect(from); err != nil {
		s.refuse(w, r, err)
		return
	}
	defer s.Slots.Release(from)

	key := keyOf(r)
	if key != "" {
		key.setCookie(w, r) // A browser forgets a cookie after 400 days, unless it is set again.
	}
	socket, err := s.accept(w, r)
	if err == nil {
		defer socket.close()
		session := session{server: s, socket: socket, key: key, from: from}
		session.serve(s.running)
	}
}

// refuse tells a page why there is no room for it. That takes a WebSocket, since a page can't read the HTTP reply.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, why error) {
	s.Meter.Refused(refusal.From(why).Code)
	if !s.lingering.TryAcquire(1) {
		http.Error(w, why.Error(), http.StatusTooManyRequests)
		return
	}
	defer s.lingering.Release(1)
	if socket, err := s.accept(w, r); err == nil {
		defer socket.close()
		_ = socket.send(serverMessage{End: endOf(why)}) // This fails only if the page has gone.
	}
}

// accept has answered the request if it fails.
func (s *Server) accept(w http.ResponseWriter, r *http.Request) (*socket, error) {
	socket := newSocket(s.running, s.Timeouts)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // fromOwnPage has checked the origin, and knows of proxies.
		OnPingReceived:     func(context.Context, []byte) bool { return socket.throttle() == nil },
		OnPongReceived:     func(context.Context, []byte) { _ = socket.throttle() },
	})
	if err != nil {
		return nil, err
	}
	socket.start(conn)
	return socket, nil
}
