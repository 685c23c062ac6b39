package bus_test

import (
	"errors"
	"net"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/outside/servers"
)

func TestNobodyWaitsForAServerThatHangs(t *testing.T) {
	t.Parallel()
	server := servers.OwnNATS(t)
	n := connect(t, server.URL, "ours")
	server.Stop()
	require.Eventually(t, n.Down, patience, time.Millisecond)

	// The client waits two seconds for a greeting, and then hangs up. Whatever waits behind it finds the connection closed.
	mute, err := net.Listen("tcp", server.Addr)
	require.NoError(t, err)
	defer mute.Close()
	for range 10 { // on a busy machine, two seconds may pass anyway
		conn, err := mute.Accept()
		require.NoError(t, err)
		n.Follow("key", func(string) {})()
		assert.False(t, n.Ask("key", "lost") || n.Answers() || !n.Down())
		require.NoError(t, conn.SetReadDeadline(time.Now().Add(10*time.Millisecond)))
		_, err = conn.Read(make([]byte, 1))
		require.NoError(t, conn.Close())
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return
		}
	}
	require.Fail(t, "each call waited until the client had hung up")
}
