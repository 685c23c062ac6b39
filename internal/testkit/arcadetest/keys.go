package arcadetest

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// Listed is the Key of a name as a line of an authorized_keys file, with no line ending.
func Listed(name string) string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(Key(name).PublicKey()))) + " " + name + "@laptop"
}

// KeysFile writes a new authorized_keys file.
func KeysFile(t testing.TB, lines ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "keys")
	RewriteKeys(t, path, lines...)
	return path
}

// RewriteKeys edits an authorized_keys file.
func RewriteKeys(t testing.TB, path string, lines ...string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600))
}

// Certified is the Key of a name, with a certificate from the Key of an authority.
// Unless it is changed, it is good for ever.
func Certified(
	t testing.TB, name, authority string, principals []string, changes ...func(*ssh.Certificate),
) ssh.Signer {
	t.Helper()
	certificate := &ssh.Certificate{
		Key:             Key(name).PublicKey(),
		CertType:        ssh.UserCert,
		ValidPrincipals: principals,
		ValidBefore:     ssh.CertTimeInfinity,
	}
	for _, change := range changes {
		change(certificate)
	}
	require.NoError(t, certificate.SignCert(rand.Reader, Key(authority)))
	signer, err := ssh.NewCertSigner(certificate, Key(name))
	require.NoError(t, err)
	return signer
}
