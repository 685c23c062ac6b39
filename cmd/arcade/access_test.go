package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside"
)

func TestAListThatNamesNobodyIsRefused(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--allow", "--admins"} {
		for path, why := range map[string]string{
			"":                                    "is empty",
			filepath.Join(t.TempDir(), "missing"): "no such file",
			t.TempDir():                           "directory",
			arcadetest.KeysFile(t, "# nobody"):    "no public key",
		} {
			said := errorLine(t, arcade(t, "serve", "--listen", "127.0.0.1:0", "--log-level", "error", flag, path), 1)
			assert.Contains(t, said, flag)
			assert.Contains(t, said, why)
		}
	}
	unset := arcade(t, "serve", "--listen", "127.0.0.1:0")
	unset.Env = append(unset.Env, "ARCADE_ALLOW=")
	assert.Contains(t, errorLine(t, unset, 1), "--allow is empty")
	assert.Contains(t, refusedToServe(t, "--trusted-proxy", "proxy"), "--trusted-proxy")
	assert.Contains(t, refusedToServe(t, "--require-proxy-header"), "needs --trusted-proxy")
}

func TestTheWelcomeAndAnInvitationWorkWhenPasted(t *testing.T) {
	t.Parallel()
	data, dir := t.TempDir(), t.TempDir()
	admins := arcadetest.KeysFile(t, arcadetest.Listed("boss"))
	flags := []string{"--members-only", "--admins", admins, "--contact", "boss@example.com"}
	server := binary.Serve(t, data, flags...)
	welcome := server.Output.String()
	assert.Contains(t, welcome, "Warning: invitations will say 127.0.0.1")
	assert.Contains(t, welcome, "admin invite")

	key, config := filepath.Join(dir, "key"), filepath.Join(dir, "config")
	succeed(t, program(t, outside.Program(t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key))
	_, block, _ := strings.Cut(welcome, "~/.ssh/config:\n\n")
	block, _, _ = strings.Cut(block, "\n\n")
	require.NoError(t, os.WriteFile(config, []byte(block+"\n"), 0o600))
	options := []string{
		"-F", config, "-i", key, "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes", "-o", "BatchMode=yes",
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + filepath.Join(dir, "known_hosts"),
	}
	whoami := func() arcadetest.Result {
		ssh := outside.Program(t, "ssh")
		return finish(t, program(t, ssh, append(slices.Clone(options), "arcade", "whoami")...))
	}
	assert.Contains(t, whoami().Stderr, "Whom to ask: boss@example.com")

	line := server.Dial(t, "boss").Must("admin invite").FirstLine()
	script := `ssh "$@"` + strings.TrimPrefix(line, "ssh") + " whoami"
	pasted := program(t, outside.Program(t, "sh"), append([]string{"-c", script, "sh"}, options...)...)
	pasted.Env = append(pasted.Env, "USER=ada")
	assert.Equal(t, "ada\n", succeed(t, pasted))
	assert.Equal(t, arcadetest.Result{Stdout: "ada\n"}, whoami())

	secret := strings.TrimPrefix(strings.Split(strings.Fields(line)[3], "+")[0], "invite-")
	assert.NotContains(t, server.Output.String(), secret)
	files, err := filepath.Glob(filepath.Join(data, "arcade.db*"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		stored, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.NotContains(t, string(stored), secret)
	}
}

func TestMembersAndSanctionsOutlastARestart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	admins := arcadetest.KeysFile(t, arcadetest.Listed("boss"))
	flags := []string{"--members-only", "--admins", admins, "--public-host", "play.example.com:22"}
	server := binary.Serve(t, data, flags...)
	assert.NotContains(t, server.Output.String(), "Warning")
	boss := server.Dial(t, "boss")
	invitation := strings.TrimPrefix(boss.Must("admin invite").FirstLine(), "ssh ")
	invited, _, _ := strings.Cut(invitation, "$USER@play.example.com")
	join := func(name string) {
		server.DialWith(t, invited+name, ssh.PublicKeys(arcadetest.Key(name))).Must("whoami")
	}
	join("ada")
	join("ken")
	boss.Must("admin mute ada")
	boss.Must("admin ban ken")

	server.Kill()
	server = binary.Serve(t, data, flags...)
	join("grace")
	assert.Contains(t, server.Dial(t, "ada").Run("chat hello").Stderr, "muted you")
	assert.Contains(t, server.Dial(t, "ken").Run("whoami").Stderr, "banned you")
}
