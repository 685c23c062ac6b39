package httpd

import (
	"log/slog"
	"net"
	"net/http"

	"arcade/internal/httpserver"
	"arcade/lobby"
)

// fullBody is the reply to a connection for which there is no room.
const fullBody = `{"ok":false,"error":{"code":"rate_limited",` +
	`"message":"The arcade is full. Try again in a few minutes."}}`

// Config is what a server is made from.
type Config struct {
	Lobby          *lobby.Lobby
	Log            *slog.Logger
	Proxies        httpserver.Proxies
	MaxConnections int // 0 for no limit
}

// Server serves the arcade over HTTP.
type Server struct {
	lobby    *lobby.Lobby
	proxies  httpserver.Proxies
	sessions *sessionPool
	cursors  cursors
	http     httpserver.Server
}

// New makes a server.
func New(config Config) *Server {
	s := &Server{lobby: config.Lobby, proxies: config.Proxies, sessions: newSessionPool(config.Lobby)}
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
	s.http = httpserver.New(httpserver.Config{
		Handler:        mux,
		Log:            config.Log,
		MaxConnections: config.MaxConnections,
		FullType:       "application/json",
		FullBody:       fullBody,
	})
	return s
}

// Serve takes connections until the server is closed.
func (s *Server) Serve(listener net.Listener) error { return s.http.Serve(listener) }

// Close waits a moment for requests to end, as they do once the lobby has closed, and then hangs up on the rest.
func (s *Server) Close() {
	s.http.Close()
	s.sessions.close()
}
