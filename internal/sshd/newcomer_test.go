package sshd_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/crypto/ssh"

	"arcade/internal/testkit/arcadetest"
)

func TestANewAccountIsToldThatItsNameWasTaken(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	dora := func(key string) *arcadetest.Client {
		return server.DialWith(t, "dora", ssh.PublicKeys(arcadetest.Key(key)))
	}
	assert.Empty(t, dora("first").Must("whoami").Stderr)

	second := dora("second").Must("whoami")
	assert.Contains(t, second.Stderr, "The name dora is taken, so you are dora-2.")
	assert.NotContains(t, second.Stdout, "taken")
	assert.Empty(t, dora("second").Must("whoami").Stderr, "it is said only once")

	assert.Contains(t, dora("third").Must("whoami --json").Stderr, "so you are dora-3.")
	assert.Contains(t, dora("fourth").Pipe("api", "").Stderr, "so you are dora-4.")
	dora("fifth").Lines("").Expect("so you are dora-5.")
	dora("sixth").Screen("", 80, 24).Expect("The name dora is taken, so you are dora-6.", "q quit")
	dora("seventh").Screen("new chess seats=me,me", 80, 24).Expect("so you are dora-7.", "No moves yet")
}
