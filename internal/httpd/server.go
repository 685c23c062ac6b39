// Package httpd is the arcade's HTTP door: the commands as routes, Server-Sent Events, and an OpenAPI description of both.
package httpd

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"arcade/internal/lobby"
)

const (
	headerLimit = 10 * time.Second
	readLimit   = 30 * time.Second
	// writeLimit is how long a client may take to read a reply, or one event.
	writeLimit    = 30 * time.Second
	idleLimit     = 2 * time.Minute
	maxHeader     = 16 << 10
	farewellLimit = 2 * time.Second
)

// Server serves the arcade over HTTP.
type Server struct {
	lobby   *lobby.Lobby
	callers *callers
	http    *http.Server
}

// New makes a server that holds at most so many connections, or with 0 any number.
func New(arcade *lobby.Lobby, log *slog.Logger, maxConnections int) *Server {
	s := &Server{lobby: arcade, callers: newCallers(arcade)}
	mux := http.NewServeMux()
	for _, r := range fixedRoutes() {
		mux.Handle(r.method+" "+r.path, s.authorized(serveOp(r.op)))
	}
	mux.Handle("POST /v1/tables/{code}/{op}", s.authorized(serveOp("")))
	mux.Handle("POST /v1/{op}", s.authorized(serveOp("")))
	mux.Handle("GET "+tableEventsPath, s.authorized(s.streaming(followTable)))
	mux.Handle("GET "+eventsPath, s.authorized(s.streaming(followOwn)))
	mux.Handle("GET "+descriptionPath, serveDescription())
	mux.Handle(anyPath, serveUnrouted(mux))
	s.http = &http.Server{
		Handler: mux, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn), MaxHeaderBytes: maxHeader,
		ReadHeaderTimeout: headerLimit, ReadTimeout: readLimit, WriteTimeout: writeLimit, IdleTimeout: idleLimit,
		ConnState: limitConnections(maxConnections),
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
	ctx, cancel := context.WithTimeout(context.Background(), farewellLimit)
	defer cancel()
	_ = s.http.Shutdown(ctx) // running out of time is what Close is for
	_ = s.http.Close()
	s.callers.close()
}
