// Package httpserver is what the HTTP API and the web pages share: timeouts, a limit on connections, and the rule for
// whose word on a client's address is believed.
package httpserver

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

const (
	// WriteTimeout is how long a client may take to read a reply, or one event.
	WriteTimeout = 30 * time.Second

	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	idleTimeout   = 2 * time.Minute
	// shutdownTimeout is how long Close waits for requests to end by themselves.
	shutdownTimeout = 2 * time.Second
	maxHeaderBytes  = 16 << 10
)

// Config is what a server is made from.
type Config struct {
	Handler        http.Handler
	Log            *slog.Logger
	MaxConnections int // 0 for no limit
	// FullType and FullBody are the content type and the body with which a connection past the limit is refused.
	FullType, FullBody string
}

// Server is an HTTP server with limits.
type Server struct{ http *http.Server }

// New makes a server.
func New(config Config) Server {
	return Server{&http.Server{
		Handler:           config.Handler,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      WriteTimeout,
		IdleTimeout:       idleTimeout,
		ConnState:         limitConnections(config),
	}}
}

// Serve takes connections until the server is closed.
func (s Server) Serve(listener net.Listener) error {
	if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Close waits a moment for requests to end, as they do once the lobby has closed, and then hangs up on the rest.
// It leaves WebSockets to whoever accepted them.
func (s Server) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	_ = s.http.Shutdown(ctx) // If this times out, the next line closes what is left.
	_ = s.http.Close()
}

// fullResponse takes a content type and a body. It is written straight to the socket, before any request is read.
const fullResponse = "HTTP/1.1 429 Too Many Requests\r\n" +
	"Connection: close\r\n" +
	"Retry-After: 1\r\n" +
	"Content-Type: %s\r\n\r\n%s\n"

// limitConnections refuses a connection past the limit at once, where netutil.LimitListener would leave it waiting.
// A connection that becomes a WebSocket gives its place back then, since its closing is never reported here.
func limitConnections(config Config) func(net.Conn, http.ConnState) {
	var open atomic.Int64
	return func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateClosed, http.StateHijacked:
			open.Add(-1)
		case http.StateNew:
			count := open.Add(1)
			if config.MaxConnections > 0 && count > int64(config.MaxConnections) {
				// A new socket's buffer has room, so this can't block.
				_, _ = fmt.Fprintf(conn, fullResponse, config.FullType, config.FullBody)
				_ = conn.Close()
			}
		}
	}
}
