package arcadetest

import (
	"log/slog"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
	"arcade/internal/httpd"
	"arcade/internal/sshd"
)

// Timeout is how long a test waits for what should happen at once. Only a failing test waits it out.
const Timeout = 30 * time.Second

// Server is an arcade on a loopback port.
type Server struct {
	Addr string
	URL  string // of the HTTP API, if it has one
}

// Serve runs an arcade in this process until the test ends.
func Serve(t testing.TB, changes ...func(*hosting.Config)) Server {
	t.Helper()
	return ServeWith(t, sshd.Config{}, changes...)
}

// ServeWith is Serve with the SSH server's limits.
func ServeWith(t testing.TB, config sshd.Config, changes ...func(*hosting.Config)) Server {
	t.Helper()
	arcade := Lobby(t, changes...)
	config.Lobby, config.HostKey, config.Log = arcade, Key("host"), slog.New(slog.NewTextHandler(t.Output(), nil))
	server, err := sshd.New(config)
	require.NoError(t, err)
	api := httpd.New(httpd.Config{Lobby: arcade, Log: config.Log})
	sshListener, httpListener := listen(t), listen(t)
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(sshListener) }) // if one fails, so does every client
	serving.Go(func() { _ = api.Serve(httpListener) })
	t.Cleanup(func() {
		arcade.Close()
		api.Close()
		server.Close()
		_ = sshListener.Close() // in case Serve had yet to begin
		serving.Wait()
	})
	return Server{Addr: sshListener.Addr().String(), URL: "http://" + httpListener.Addr().String()}
}

func listen(t testing.TB) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	return listener
}
