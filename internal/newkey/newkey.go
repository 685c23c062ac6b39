// Package newkey makes a host key, for a file or for a database.
package newkey

import (
	"crypto/ed25519"
	"encoding/pem"

	"golang.org/x/crypto/ssh"
)

// PEM is a new Ed25519 private key, in OpenSSH's format.
func PEM() (string, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return "", err
	}
	block, err := ssh.MarshalPrivateKey(key, "arcade")
	if err != nil {
		return "", err
	}
	return string(pem.EncodeToMemory(block)), nil
}
