//go:build unix

package presence_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside/servers"
)

func TestNobodyIsTakenToHaveGoneWhileNATSHangs(t *testing.T) {
	t.Parallel()
	server := servers.OwnNATS(t)
	a, b := start(t, server.URL), start(t, server.URL)
	a.Set(person("ada", home))
	b.waitForCount(1)

	require.NoError(t, syscall.Kill(server.PID(), syscall.SIGSTOP))
	require.Eventually(t, b.Bus.Down, testTimeout, time.Millisecond)
	assert.NotEmpty(t, b.Networks("ada"))
}
