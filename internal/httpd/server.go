package httpd

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"arcade/lobby"
)

const (
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	// writeTimeout is how long a client may take to read a reply, or one event.
	writeTimeout = 30 * time.Second
	idleTimeout  = 2 * time.Minute
	// shutdownTimeout is how long Close waits for requests to end by themselves.
	shutdownTimeout = 2 * time.Second
	maxHeaderBytes  = 16 << 10
)

// Server serves the arcade over HTTP.
type Server struct {
	lobby    *lobby.Lobby
	sessions *sessionPool
	cursors  cursors
	http     *http.Server
}

// New makes a server that holds at most maxConnections connections, or any number if that is 0.
func New(arcade *lobby.Lobby, log *slog.Logger, maxConnections int) *Server {
	s := &Server{lobby: arcade, sessions: newSessionPool(arcade)}
	mux := http.NewServeMux()
	for _, r := range fixedRoutes() {
		mux.Handle(r.method+" "+r.path, s.authorized(serveOp(r.op)))
	}
	mux.Handle("POST /v1/tables/{code}/{op}", s.authorized(serveOp("")))
	mux.Handle("POST /v1/{op}", s.authorized(serveOp("")))
	mux.Handle("GET "+tableEventsPath, s.authorized(s.streaming(openTableFeed)))
	mux.Handle("GET "+eventsPath, s.authorized(s.streaming(s.openPlayerFeed)))
	mux.Handle("GET "+descriptionPath, serveDescription())
	mux.Handle(anyPath, serveUnrouted(mux))
	s.http = &http.Server{
		Handler:           mux,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		ConnState:         limitConnections(maxConnections),
	}
	return s
}

// Serve takes connections until the server is closed.
func (s *Server) Serve(listener net.Listener) error {
	if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close waits a moment for requests to end, as they do once the lobby has closed, and then hangs up on the rest.
func (s *Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	_ = s.http.Shutdown(ctx) // If this times out, the next line closes what is left.
	_ = s.http.Close()
	s.sessions.close()
}

// serverFullResponse is written straight to the socket, before any request has been read.
const serverFullResponse = "HTTP/1.1 429 Too Many Requests\r\n" +
	"Connection: close\r\n" +
	"Retry-After: 1\r\n" +
	"Content-Type: application/json\r\n\r\n" +
	`{"ok":false,"error":{"code":"rate_limited","message":"The arcade is full. Try again in a few minutes."}}` + "\n"

// limitConnections refuses a connection past the limit at once, where netutil.LimitListener would leave it waiting.
func limitConnections(limit int) func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateClosed:
			open.Add(-1)
		case http.StateNew:
			count := open.Add(1)
			if limit > 0 && count > int64(limit) {
				_, _ = io.WriteString(conn, serverFullResponse) // A new socket's buffer has room, so this can't block.
				_ = conn.Close()
			}
		}
	}
}
