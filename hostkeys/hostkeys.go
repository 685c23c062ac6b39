// Package hostkeys creates and loads the key by which clients know the server.
package hostkeys

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"arcade/internal/newfile"
	"arcade/internal/newkey"
	"arcade/internal/textfile"
)

// Load reads a private key that has no passphrase.
func Load(path string) (ssh.Signer, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(textfile.Clean(file))
	if err != nil {
		return nil, fmt.Errorf("%s is not a private key without a passphrase: %w", path, err)
	}
	return signer, nil
}

// LoadOrCreate is like Load, but if the file doesn't exist it first creates an Ed25519 key that only its owner can
// read.
func LoadOrCreate(path string) (ssh.Signer, error) {
	signer, err := Load(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return signer, err
	}
	if err := create(path); err != nil {
		return nil, err
	}
	return Load(path)
}

func create(path string) error {
	key, err := newkey.PEM()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return newfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, key)
		return err
	})
}
