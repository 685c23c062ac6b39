//go:build unix

package main

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside"
)

// client is an outside SSH program, with the arguments that lead it to one server as ada.
type client struct {
	path string
	args []string
}

func (c client) command(t *testing.T, flags []string, words ...string) *exec.Cmd {
	return program(t, c.path, slices.Concat(flags, c.args, words)...)
}

func portOf(server *arcadetest.Process) string {
	_, port, _ := net.SplitHostPort(server.Addr)
	return port
}

// openSSH returns a client with a new key of the given type, or a guest if the type is empty. It reads none of the
// current user's files.
func openSSH(t *testing.T, server *arcadetest.Process, keyType string) client {
	dir := t.TempDir()
	c := client{path: outside.Program(t, "ssh"), args: []string{
		"-F", "none", "-p", portOf(server), "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes",
		"-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile=" + filepath.Join(dir, "known_hosts"),
	}}
	key := "none"
	if keyType != "" {
		key = filepath.Join(dir, "key")
		bits := map[string]string{"rsa": "2048", "ecdsa": "256", "ed25519": "256"}[keyType]
		keygen := outside.Program(t, "ssh-keygen")
		succeed(t, program(t, keygen, "-q", "-t", keyType, "-b", bits, "-N", "", "-f", key))
	}
	c.args = append(c.args, "-o", "IdentityFile="+key, "ada@127.0.0.1")
	return c
}

func dropbear(t *testing.T, server *arcadetest.Process) client {
	key := filepath.Join(t.TempDir(), "key")
	succeed(t, program(t, outside.Program(t, "dropbearkey"), "-t", "ed25519", "-f", key))
	return client{outside.Program(t, "dbclient"), []string{
		"-y", "-y", "-i", key, "-p", portOf(server), "ada@127.0.0.1",
	}}
}

func putty(t *testing.T, server *arcadetest.Process) client {
	key := filepath.Join(t.TempDir(), "key.ppk")
	succeed(t, program(t, outside.Program(t, "puttygen"), "-t", "ed25519", "--new-passphrase", os.DevNull, "-o", key))
	return client{outside.Program(t, "plink"), []string{
		"-batch", "-noagent", "-hostkey", server.Fingerprint, "-i", key, "-P", portOf(server), "ada@127.0.0.1",
	}}
}

func TestOpenSSHGetsInWithAnyKeyOrNone(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir())
	var people []string
	for keyType, kind := range map[string]string{"ed25519": "player", "rsa": "player", "ecdsa": "player", "": "guest"} {
		ssh := openSSH(t, server, keyType)
		me := succeed(t, ssh.command(t, nil, "whoami", "--json"))
		assert.Contains(t, me, `"kind":"`+kind+`"`, keyType)
		again := succeed(t, ssh.command(t, nil, "whoami", "--json"))
		assert.Equal(t, kind == "player", me == again, "only a key is the same person again")
		assert.NotContains(t, people, me)
		people = append(people, me)
	}
}

func TestEachClientPlaysAGameOnAScreen(t *testing.T) {
	t.Parallel()
	for name, connect := range map[string]func(*testing.T, *arcadetest.Process) client{
		"OpenSSH":  func(t *testing.T, server *arcadetest.Process) client { return openSSH(t, server, "ed25519") },
		"Dropbear": dropbear,
		"PuTTY":    putty,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := binary.Serve(t, t.TempDir())
			winConnectFour(t, server, connect(t, server))
		})
	}
}

func TestControlMasterCarriesOneSessionAfterAnother(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir())
	ssh := openSSH(t, server, "ed25519")
	home, err := os.MkdirTemp("", "ssh") //nolint:usetesting // a socket's path must be short
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	socket := []string{"-S", filepath.Join(home, "socket")}

	master := ssh.command(t, append([]string{"-M"}, socket...), "api")
	var answers arcadetest.Transcript
	master.Stdout = &answers
	requests, err := master.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, master.Start())
	_, err = requests.Write([]byte(`{"op":"whoami"}` + "\n"))
	require.NoError(t, err)
	answers.Expect(t, `"ada"`)

	// With no way to log in by itself, this one can only go through the master.
	shared := client{ssh.path, slices.Concat(socket, []string{"-o", "PreferredAuthentications=password"}, ssh.args)}
	winConnectFour(t, server, shared)
	dropped := inTerminal(t, shared.command(t, []string{"-t"}))
	dropped.Expect("Chess")
	require.NoError(t, dropped.cmd.Process.Kill())
	assert.Contains(t, succeed(t, shared.command(t, nil, "history")), "Connect Four")
	require.NoError(t, requests.Close())
	assert.NoError(t, master.Wait())
}

// winConnectFour makes a table with one session of a client, and beats grace at it with another.
func winConnectFour(t *testing.T, server *arcadetest.Process, c client) {
	t.Helper()
	code, _, _ := strings.Cut(succeed(t, c.command(t, nil, "new", "connect4", "order=listed")), "\n")
	screen := inTerminal(t, c.command(t, []string{"-t"}, "join", code))
	screen.Expect(code)
	grace := server.Dial(t, "grace").API()
	grace.Do("join", code)
	for _, answer := range []string{"5", "6", "7"} {
		screen.Expect("Your turn")
		screen.Type("1")
		screen.ExpectGone("Your turn")
		grace.Move(code, answer)
	}
	screen.Expect("Your turn")
	screen.Type("1")
	screen.Expect("You win")
	screen.Type(arcadetest.CtrlC)
	assert.Zero(t, screen.exitStatus())
	assert.False(t, screen.AltScreen())
	assert.Equal(t, []string{"1", "5", "1", "6", "1", "7", "1"}, grace.Do("get", code).Moves)
}

func TestOpenSSHShowsWhyAConnectionIsRefused(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir(), "--max-per-address", "1")
	server.Dial(t, "ada")
	verbose := []string{"-o", "LogLevel=INFO"}
	assert.Contains(t, finish(t, openSSH(t, server, "").command(t, verbose, "who")).Stderr, "The limit is 1.")
}
