package bus_test

import (
	"net"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside/servers"
)

func TestNobodyWaitsForAServerThatHangs(t *testing.T) {
	t.Parallel()
	server := servers.OwnNATS(t)
	n := connect(t, server.URL, "ours")
	server.Stop()
	require.Eventually(t, n.Down, testTimeout, time.Millisecond)

	// The client waits two seconds for a greeting, so if it still answers one, the calls did not wait behind it.
	mute, err := net.Listen("tcp", server.Addr)
	require.NoError(t, err)
	defer mute.Close()
	for range 5 { // On a busy machine, two seconds may pass anyway.
		conn, err := mute.Accept()
		require.NoError(t, err)
		n.Subscribe("key", func(string) {})()
		assert.False(t, n.Ask("key", "lost") || n.Flush() || !n.Down())
		require.NoError(t, conn.SetDeadline(time.Now().Add(time.Second)))
		_, err = conn.Write([]byte(`INFO {"proto":1}` + "\r\n"))
		if err == nil {
			_, err = conn.Read(make([]byte, 1))
		}
		require.NoError(t, conn.Close())
		if err == nil {
			return
		}
	}
	require.Fail(t, "each call waited until the client had given up")
}
