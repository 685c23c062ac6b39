package arcadetest

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

const fidoApplication = "ssh:"

// FIDOKey signs as a hardware key of the type ed25519-sk does, by OpenSSH's PROTOCOL.u2f. A name always has the same
// key.
type FIDOKey struct {
	Name    string
	Touched bool
}

func (k FIDOKey) private() ed25519.PrivateKey {
	seed := sha256.Sum256([]byte("fido " + k.Name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// PublicKey implements ssh.Signer.
func (k FIDOKey) PublicKey() ssh.PublicKey {
	key, err := ssh.ParsePublicKey(ssh.Marshal(struct {
		Type        string
		Key         []byte
		Application string
	}{ssh.KeyAlgoSKED25519, k.private().Public().(ed25519.PublicKey), fidoApplication}))
	if err != nil {
		panic(err)
	}
	return key
}

// Sign implements ssh.Signer.
func (k FIDOKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	flagsAndCounter := make([]byte, 5)
	if k.Touched {
		flagsAndCounter[0] = 1
	}
	application, message := sha256.Sum256([]byte(fidoApplication)), sha256.Sum256(data)
	signature := ed25519.Sign(k.private(), slices.Concat(application[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: signature, Rest: flagsAndCounter}, nil
}

// Listed is the key's line in an authorized_keys file.
func (k FIDOKey) Listed() string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(k.PublicKey())))
}
