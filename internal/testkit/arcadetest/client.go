package arcadetest

import (
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// PrivateKey is the key of whoever has this name, the same in every test.
func PrivateKey(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// Key is PrivateKey, ready to sign with.
func Key(name string) ssh.Signer {
	signer, _ := ssh.NewSignerFromKey(PrivateKey(name)) // fails only for an unknown type of key
	return signer
}

// Client is a real SSH connection, which lasts until it is closed or the test ends.
type Client struct {
	*ssh.Client
	t testing.TB
}

// Dial connects as a user who holds the Key of that name.
func (s Server) Dial(t testing.TB, name string) *Client {
	t.Helper()
	return s.DialWith(t, name, ssh.PublicKeys(Key(name)))
}

// DialGuest connects with no key.
func (s Server) DialGuest(t testing.TB) *Client {
	t.Helper()
	answer := func(_, _ string, questions []string, _ []bool) ([]string, error) {
		require.Empty(t, questions, "a guest is asked nothing")
		return nil, nil
	}
	return s.DialWith(t, "nobody", ssh.KeyboardInteractive(answer))
}

// DialWith connects in any way.
func (s Server) DialWith(t testing.TB, user string, auth ...ssh.AuthMethod) *Client {
	t.Helper()
	client, err := ssh.Dial("tcp", s.Addr, &ssh.ClientConfig{
		User: user, Auth: auth, Timeout: Timeout,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // the test started this server
	})
	require.NoError(t, err)
	t.Cleanup(func() { _ = client.Close() })
	return &Client{Client: client, t: t}
}

// Handshake logs in as Dial does, over a connection of the caller's own. It is for one that may be refused, or that the
// test will interfere with.
func Handshake(conn net.Conn, name string) (*ssh.Client, error) {
	secured, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{
		User:            name,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(Key(name))},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(secured, channels, requests), nil
}

// PresentedKey is the fingerprint of the host key that the server shows to a client.
func (s Server) PresentedKey(t testing.TB) (fingerprint string) {
	t.Helper()
	seen := errors.New("the key has been seen")
	_, err := ssh.Dial("tcp", s.Addr, &ssh.ClientConfig{
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			fingerprint = ssh.FingerprintSHA256(key)
			return seen
		},
	})
	require.ErrorIs(t, err, seen)
	return fingerprint
}

// Result is what a command left behind.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// FirstLine is where a command puts a code.
func (r Result) FirstLine() string {
	line, _, _ := strings.Cut(r.Stdout, "\n")
	return strings.TrimSpace(line)
}

// Run runs a command with no terminal and no input.
func (c *Client) Run(command string) Result {
	c.t.Helper()
	return c.Pipe(command, "")
}

// Must is Run for a command that has to succeed.
func (c *Client) Must(command string) Result {
	c.t.Helper()
	result := c.Run(command)
	require.Zero(c.t, result.Status, "%s: %s", command, result.Stderr)
	return result
}

// Pipe runs a command with no terminal, and all of its input at once.
func (c *Client) Pipe(command, input string) Result {
	c.t.Helper()
	session := c.session()
	var stdout, stderr strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &stdout, &stderr
	require.NoError(c.t, session.Start(command))
	status := waitForExit(c.t, session)
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: status}
}

func (c *Client) session() *ssh.Session {
	c.t.Helper()
	session, err := c.NewSession()
	require.NoError(c.t, err)
	return session
}

// start runs a command, or with none asks for what would be a shell.
func start(t testing.TB, session *ssh.Session, command string) {
	t.Helper()
	if command == "" {
		require.NoError(t, session.Shell())
	} else {
		require.NoError(t, session.Start(command))
	}
}

func waitForExit(t testing.TB, session *ssh.Session) int {
	t.Helper()
	timeout := time.AfterFunc(Timeout, func() { _ = session.Close() })
	defer timeout.Stop()
	err := session.Wait()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	require.NoError(t, err)
	return 0
}
