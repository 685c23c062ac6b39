package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

func TestOpenSSHAcceptsThePrintedConfig(t *testing.T) {
	t.Parallel()
	welcome := binary.Serve(t, t.TempDir(), "--public-host", "games.example.com:2222").Output.String()
	assert.Contains(t, welcome, "typing rhythm, chat included")
	_, block, _ := strings.Cut(welcome, "~/.ssh/config:\n\n")
	block, _, _ = strings.Cut(block, "\n\n")

	// The block is pasted after another host's, as it would be at the end of someone's config.
	config := filepath.Join(t.TempDir(), "config")
	require.NoError(t, os.WriteFile(config, []byte("Host work\n  Port 2200\n"+block+"\n"), 0o600))

	// With -G, ssh prints the settings that it would use, and connects to nothing.
	settings := func(t *testing.T, ssh, host string) string {
		return succeed(t, program(t, ssh, "-G", "-F", config, host))
	}
	t.Run("the system's ssh reads it for every host", func(t *testing.T) {
		ssh := outside.Program(t, "ssh")
		assert.Contains(t, settings(t, ssh, "arcade"), "hostname games.example.com\nport 2222\n")
		assert.Contains(t, settings(t, ssh, "work"), "port 2200\n")
		assert.Contains(t, settings(t, ssh, "other"), "port 22\n")
	})
	t.Run("a recent ssh stops its pings for the arcade alone", func(t *testing.T) {
		ssh := outside.RecentSSH(t)
		assert.Contains(t, settings(t, ssh, "arcade"), "obscurekeystroketiming no\n")
		assert.Contains(t, settings(t, ssh, "work"), "obscurekeystroketiming yes\n")
	})
}
