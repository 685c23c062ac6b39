package store

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

func TestLibpqsTCPSettingsReachTheSocket(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	for _, c := range []struct {
		settings            string
		level, option, want int
	}{
		{"", unix.SOL_SOCKET, unix.SO_KEEPALIVE, 1},
		{"keepalives=0", unix.SOL_SOCKET, unix.SO_KEEPALIVE, 0},
		{"keepalives_idle=31", unix.IPPROTO_TCP, unix.TCP_KEEPIDLE, 31},
		{"keepalives_interval=7", unix.IPPROTO_TCP, unix.TCP_KEEPINTVL, 7},
		{"keepalives_count=4", unix.IPPROTO_TCP, unix.TCP_KEEPCNT, 4},
		{"tcp_user_timeout=9000", unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, 9000},
	} {
		server, err := parseURL("postgres://db/games?" + c.settings)
		require.NoError(t, err)
		conn, err := server.config.DialFunc(t.Context(), "tcp", listener.Addr().String())
		require.NoError(t, err)
		socket, err := conn.(*net.TCPConn).SyscallConn()
		require.NoError(t, err)
		require.NoError(t, socket.Control(func(fd uintptr) {
			got, err := unix.GetsockoptInt(int(fd), c.level, c.option)
			assert.NoError(t, err)
			assert.Equal(t, c.want, got, c.settings)
		}))
		require.NoError(t, conn.Close())
	}
}
