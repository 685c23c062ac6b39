package sshd_test

import (
	"flag"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

// adminServer is an arcade that has an admin, whose name is boss.
type adminServer struct {
	arcadetest.Server
	t             *testing.T
	admin         *arcadetest.Client
	allow, admins string
	log           *arcadetest.Transcript
}

// newAdminServer starts a server. If any lines of an authorized_keys file are given, it is for those members only.
func newAdminServer(t *testing.T, allowed ...string) adminServer {
	t.Helper()
	c := adminServer{t: t, log: &arcadetest.Transcript{}, admins: arcadetest.KeysFile(t, arcadetest.Listed("boss"))}
	log := slog.New(slog.NewTextHandler(io.MultiWriter(c.log, t.Output()), nil))
	open := func(path string) *access.File {
		file, err := access.Open(path, log)
		require.NoError(t, err)
		return file
	}
	policy := access.Policy{Admins: open(c.admins), Contact: "boss, in #games"}
	if len(allowed) > 0 {
		c.allow = arcadetest.KeysFile(t, allowed...)
		policy.MembersOnly, policy.Allow = true, open(c.allow)
	}
	c.Server = arcadetest.Serve(t, func(config *hosting.Config) { config.Access, config.Log = policy, log })
	c.admin = c.Dial(t, "boss")
	return c
}

// dialWithKeys connects as OpenSSH does: with each key in turn, and then with none.
func (c adminServer) dialWithKeys(user string, keys ...ssh.Signer) *arcadetest.Client {
	c.t.Helper()
	noAnswers := func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil }
	return c.DialWith(c.t, user, ssh.PublicKeys(keys...), ssh.KeyboardInteractive(noAnswers))
}

func (c adminServer) dialAs(name string) *arcadetest.Client {
	return c.dialWithKeys(name, arcadetest.Key(name))
}

// invite runs an admin's command that prints an invitation. It returns a function that connects with that invitation,
// replacing $USER as a shell would.
func (c adminServer) invite(command string) func(user string, keys ...ssh.Signer) *arcadetest.Client {
	c.t.Helper()
	line := c.admin.Must(command).FirstLine()
	require.Regexp(c.t, `^ssh -p 23234 invite-\w{16}\+\$USER@play\.example\.com$`, line)
	invited, _, _ := strings.Cut(strings.Fields(line)[3], "@")
	return func(user string, keys ...ssh.Signer) *arcadetest.Client {
		return c.dialWithKeys(strings.Replace(invited, "$USER", user, 1), keys...)
	}
}

// statusWith is the HTTP status that a token gets.
func (c adminServer) statusWith(token string) int {
	c.t.Helper()
	return c.WithToken(c.t, token).Call("GET /v1/tables", "").HTTP.StatusCode
}

func nameOf(client *arcadetest.Client) string { return client.Must("whoami").FirstLine() }

func assertRefused(t *testing.T, result arcadetest.Result, texts ...string) {
	t.Helper()
	assert.Equal(t, 1, result.Status)
	assert.Empty(t, result.Stdout)
	for _, text := range texts {
		assert.Contains(t, result.Stderr, text)
	}
}

func awaitHangUp(t *testing.T, client *arcadetest.Client) {
	t.Helper()
	timeout := time.AfterFunc(arcadetest.Timeout, func() { _ = client.Close() })
	_ = client.Wait() // It doesn't matter how the connection ends.
	require.True(t, timeout.Stop(), "the server kept the connection")
}

func eventually(t *testing.T, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(arcadetest.Timeout); !holds(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(end), "it never came to be")
	}
}

func fingerprintOf(name string) string {
	return ssh.FingerprintSHA256(arcadetest.Key(name).PublicKey())
}

// Many of these tests spend seconds waiting for one of the server's timers, so more run at once than there are cores.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "8") // Run parses the command line later, so a flag there still wins.
	m.Run()
}
