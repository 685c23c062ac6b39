package sshd_test

import (
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/lobby"
	"arcade/internal/testkit/arcadetest"
)

// club is an arcade whose admin is boss.
type club struct {
	arcadetest.Server
	t             *testing.T
	boss          *arcadetest.Client
	allow, admins string
	log           *arcadetest.Transcript
}

// newClub is for members only if any line is allowed.
func newClub(t *testing.T, allowed ...string) club {
	t.Helper()
	c := club{t: t, log: &arcadetest.Transcript{}, admins: arcadetest.KeysFile(t, arcadetest.Listed("boss"))}
	log := slog.New(slog.NewTextHandler(io.MultiWriter(c.log, t.Output()), nil))
	open := func(path string) *access.File {
		file, err := access.Open(path, log)
		require.NoError(t, err)
		return file
	}
	door := access.Policy{Admins: open(c.admins), Contact: "boss, in #games"}
	if len(allowed) > 0 {
		c.allow = arcadetest.KeysFile(t, allowed...)
		door.MembersOnly, door.Allow = true, open(c.allow)
	}
	c.Server = arcadetest.Serve(t, func(config *lobby.Config) { config.Door, config.Log = door, log })
	c.boss = c.Dial(t, "boss")
	return c
}

// as connects as OpenSSH does: with each key in turn, and then with none.
func (c club) as(user string, keys ...ssh.Signer) *arcadetest.Client {
	c.t.Helper()
	return c.DialWith(c.t, user, ssh.PublicKeys(keys...), ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) {
		return nil, nil
	}))
}

func (c club) holder(name string) *arcadetest.Client { return c.as(name, arcadetest.Key(name)) }

// invite runs an admin's command, and returns what connects with the line that it prints, as a shell of that user's would.
func (c club) invite(command string) func(user string, keys ...ssh.Signer) *arcadetest.Client {
	c.t.Helper()
	line := c.boss.Must(command).FirstLine()
	require.Regexp(c.t, `^ssh -p 23234 invite-\w{16}\+\$USER@play\.example\.com$`, line)
	invited, _, _ := strings.Cut(strings.Fields(line)[3], "@")
	return func(user string, keys ...ssh.Signer) *arcadetest.Client {
		return c.as(strings.Replace(invited, "$USER", user, 1), keys...)
	}
}

// statusWith is the HTTP status that a token gets.
func (c club) statusWith(token string) int {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodGet, c.URL+"/v1/tables", nil)
	require.NoError(c.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	require.NoError(c.t, err)
	defer response.Body.Close()
	return response.StatusCode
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

// stay is a session that the lobby has let in.
func stay(client *arcadetest.Client) *arcadetest.API {
	api := client.API()
	api.Must(`{"op":"whoami"}`)
	return api
}

func assertTurnedOut(t *testing.T, api *arcadetest.API, why string) {
	t.Helper()
	api.Expect(`{"event":"closing",`) // not read as JSON, since the same words come on stderr, before or after
	assert.Contains(t, api.Expect("}"), why)
}

func awaitHangUp(t *testing.T, client *arcadetest.Client) {
	t.Helper()
	impatient := time.AfterFunc(arcadetest.Patience, func() { _ = client.Close() })
	_ = client.Wait() // any end will do
	require.True(t, impatient.Stop(), "the server kept the connection")
}

func eventually(t *testing.T, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(arcadetest.Patience); !holds(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(end), "it never came to be")
	}
}

func fingerprintOf(name string) string {
	return ssh.FingerprintSHA256(arcadetest.Key(name).PublicKey())
}
