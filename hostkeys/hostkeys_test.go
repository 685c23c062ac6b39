package hostkeys_test

import (
	"crypto/ed25519"
	"encoding/pem"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"arcade/hostkeys"
)

func TestAKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hostkeys", "key")
	_, err := hostkeys.Load(path)
	require.ErrorIs(t, err, fs.ErrNotExist)

	made, err := hostkeys.LoadOrCreate(path)
	require.NoError(t, err)
	assert.Equal(t, ssh.KeyAlgoED25519, made.PublicKey().Type())
	kept, err := hostkeys.LoadOrCreate(path)
	require.NoError(t, err)
	assert.Equal(t, made.PublicKey(), kept.PublicKey())

	if runtime.GOOS != "windows" {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, fs.FileMode(0o600), info.Mode())
	}
}

func TestAFileThatIsNoUsableKeyIsRefusedAndKept(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	locked, err := ssh.MarshalPrivateKeyWithPassphrase(key, "", []byte("open sesame"))
	require.NoError(t, err)
	public, err := ssh.NewPublicKey(key.Public())
	require.NoError(t, err)

	for name, content := range map[string][]byte{
		"empty":  {},
		"locked": pem.EncodeToMemory(locked),
		"public": ssh.MarshalAuthorizedKey(public),
	} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, content, 0o600))
		_, err := hostkeys.LoadOrCreate(path)
		assert.ErrorContains(t, err, path+" is not a private key without a passphrase")
		kept, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, content, kept)
	}
}

func TestAKeyIsReadHoweverItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	made, err := hostkeys.LoadOrCreate(path)
	require.NoError(t, err)
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(string(file))
	require.NoError(t, err)

	for name, text := range map[string]string{
		"CR":                  strings.ReplaceAll(string(file), "\n", "\r"),
		"Notepad":             "\ufeff" + strings.ReplaceAll(string(file), "\n", "\r\n"),
		"PowerShell's UTF-16": wide,
		"indented, from YAML": "  " + strings.ReplaceAll(string(file), "\n", "\n  "),
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		read, err := hostkeys.Load(path)
		require.NoError(t, err, name)
		assert.Equal(t, made.PublicKey(), read.PublicKey(), name)
	}
}
