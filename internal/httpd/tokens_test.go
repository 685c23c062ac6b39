package httpd_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/hosting"
	"arcade/internal/store"
	"arcade/internal/testkit/arcadetest"
)

func idOf(token string) string { return strings.Split(token, "_")[1] }

func TestRevokingATokenEndsItsStreamsAndNoOthers(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, kept, revoked := server.Dial(t, "ada"), server.Bearer(t, "ada"), server.Bearer(t, "ada")
	events := revoked.Follow("/v1/events")

	listed := ada.Must("tokens").Stdout
	assert.Contains(t, listed, idOf(revoked.Token))
	assert.NotContains(t, listed, revoked.Token)
	assert.Equal(t, 2, server.Dial(t, "grace").Run("revoke "+idOf(revoked.Token)).Status, "it is not hers")
	assert.NotContains(t, ada.Must("revoke "+idOf(revoked.Token)).Stdout, idOf(revoked.Token))

	assert.Contains(t, events.Await(func(m arcadetest.Message) bool { return m.Event == "closing" }).Raw, "revoked")
	assert.Equal(t, http.StatusUnauthorized, revoked.Call("GET /v1/games", "").HTTP.StatusCode)
	kept.Must("GET /v1/games", "")
}

func TestATokenDiesWithItsKey(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, laptop := server.Dial(t, "ada"), server.Dial(t, "laptop")
	fingerprint := ssh.FingerprintSHA256(arcadetest.Key("laptop").PublicKey())
	laptop.Must("link " + ada.Must("link").FirstLine())
	ada.Must("confirm " + fingerprint)
	token := server.Bearer(t, "laptop")
	assert.Contains(t, token.Must("POST /v1/whoami", "").Raw, `"ada"`)

	ada.Must("unlink " + fingerprint)

	assert.Equal(t, http.StatusUnauthorized, token.Call("POST /v1/whoami", "").HTTP.StatusCode)
}

func TestATokenCannotOutliveItself(t *testing.T) {
	server := arcadetest.Serve(t)
	ada := server.Bearer(t, "ada")
	for op, body := range map[string]string{
		"token": "", "link": "", "confirm": `{"fingerprint":"x"}`, "unlink": `{"fingerprint":"x"}`,
	} {
		assert.Contains(t, ada.Call("POST /v1/"+op, body).Error.Message, "over SSH", op)
	}
	assert.Equal(t, 1, server.DialGuest(t).Run("token").Status)
}

func TestATokenIsStoredOnlyAsAHash(t *testing.T) {
	dir := t.TempDir()
	db, err := store.Open(t.Context(), filepath.Join(dir, "arcade.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	token := arcadetest.Serve(t, func(c *hosting.Config) { c.Store = db }).Bearer(t, "ada").Token

	log, err := os.ReadFile(filepath.Join(dir, "arcade.db-wal"))
	require.NoError(t, err)
	assert.True(t, bytes.Contains(log, []byte(idOf(token))), "the token's row is in this file")
	assert.False(t, bytes.Contains(log, []byte(strings.Split(token, "_")[2])))
}
