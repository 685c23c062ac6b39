package sshd_test

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

func TestAFIDOKeyNeedsATouchUnlessEachOfItsLinesWaivesIt(t *testing.T) {
	t.Parallel()
	line := func(name string) string { return arcadetest.FIDOKey{Name: name}.Listed() }
	open := func(lines ...string) *access.File {
		file, err := access.Open(arcadetest.KeysFile(t, lines...), slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		return file
	}
	policy := access.Policy{
		Allow:  open("no-touch-required "+line("ada"), line("grace"), `name="boss",no-touch-required `+line("boss")),
		Admins: open(line("boss")),
	}
	server := adminServer{t: t, Server: arcadetest.Serve(t, func(c *hosting.Config) { c.Access = policy })}
	getsIn := func(keys ...ssh.Signer) bool {
		_, in := server.bannersFor("someone", keys...)
		return in
	}

	assert.True(t, getsIn(arcadetest.FIDOKey{Name: "ada"}))
	for _, name := range []string{"grace", "boss", "unlisted"} {
		assert.False(t, getsIn(arcadetest.FIDOKey{Name: name}), name)
		assert.True(t, getsIn(arcadetest.FIDOKey{Name: name, Touched: true}), name)
	}
}
