package main

import (
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"

	"golang.org/x/crypto/ssh"

	"arcade/hostkeys"
	"arcade/internal/backup"
	"arcade/internal/newkey"
	"arcade/internal/store"
	"arcade/internal/textfile"
)

func (c serveCommand) hostKey(ctx context.Context, db *store.Store) (ssh.Signer, error) {
	switch {
	case db.IsPostgres():
		return c.sharedHostKey(ctx, db)
	case c.HostKey != "":
		return hostkeys.Load(c.HostKey)
	}
	return hostkeys.LoadOrCreate(c.Arcade.path(backup.HostKey))
}

// sharedHostKey returns the key that every node presents. The first node to start stores it in the database.
func (c serveCommand) sharedHostKey(ctx context.Context, db *store.Store) (ssh.Signer, error) {
	text, err := db.HostKey(ctx, c.firstHostKey)
	if err != nil {
		return nil, err
	}
	stored, err := ssh.ParsePrivateKey([]byte(text))
	if err != nil || c.HostKey == "" {
		return stored, err
	}
	given, err := hostkeys.Load(c.HostKey)
	if err != nil {
		return nil, err
	}
	ours, theirs := ssh.FingerprintSHA256(given.PublicKey()), ssh.FingerprintSHA256(stored.PublicKey())
	if ours != theirs {
		return nil, fmt.Errorf("%s is %s, but all nodes present the database's key, %s; leave out --host-key, "+
			"or to change the key, stop every node and run this in psql first: %s",
			c.HostKey, ours, theirs, store.ForgetHostKey)
	}
	return stored, nil
}

// firstHostKey returns the key to store in a new database: the one that --host-key names, or else the data folder's,
// or else a new one.
func (c serveCommand) firstHostKey() (string, error) {
	if c.HostKey != "" {
		return readHostKey(c.HostKey)
	}
	path := c.Arcade.path(backup.HostKey)
	_, err := os.Stat(path)
	if err == nil {
		return readHostKey(path)
	}
	if errors.Is(err, fs.ErrPermission) {
		slog.Warn("making a new host key, since the data folder can't be searched for one", "error", err)
	}
	return newkey.PEM()
}

// readHostKey returns a key file's key, without any text around it.
func readHostKey(path string) (string, error) {
	if _, err := hostkeys.Load(path); err != nil {
		return "", err
	}
	file, err := os.ReadFile(path)
	block, _ := pem.Decode(textfile.Clean(file))
	if block == nil {
		return "", errors.Join(fmt.Errorf("%s changed while it was read", path), err)
	}
	return string(pem.EncodeToMemory(block)), nil
}

func unreadableHostKey(err error) error {
	return fmt.Errorf("can't read the host key (%w); name the server's key with --host-key", err)
}
