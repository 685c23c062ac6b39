package httpd

import (
	"bufio"
	"io"
	"log/slog"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAConnectionPastTheLimitIsRefusedUntilThereIsRoom(t *testing.T) {
	server := New(Config{Lobby: openLobby(t), Log: slog.New(slog.DiscardHandler), MaxConnections: 1})
	defer server.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	go func() { _ = server.Serve(listener) }()
	ask := func(request string) (net.Conn, int) {
		conn, err := net.Dial("tcp", listener.Addr().String())
		require.NoError(t, err)
		_, _ = io.WriteString(conn, request)
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		if err != nil {
			return conn, 0
		}
		defer response.Body.Close()
		return conn, response.StatusCode
	}
	const request = "GET /v1/games HTTP/1.1\r\nHost: arcade\r\n\r\n"

	first, status := ask(request)
	require.Equal(t, http.StatusUnauthorized, status)
	second, status := ask("")
	defer second.Close()
	assert.Equal(t, http.StatusTooManyRequests, status)

	require.NoError(t, first.Close())
	assert.Eventually(t, func() bool {
		conn, status := ask(request)
		defer conn.Close()
		return status == http.StatusUnauthorized
	}, 30*time.Second, 10*time.Millisecond)
}
