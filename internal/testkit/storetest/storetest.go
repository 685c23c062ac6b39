// Package storetest gives tests an empty database without the wait for its migrations, which take longer than most
// tests do.
package storetest

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/store"
	"arcade/internal/testkit/outside"
)

// File returns the path of a new SQLite database that has been migrated, and has no id or history yet.
func File(t testing.TB) string {
	t.Helper()
	outside.SkipIfShort(t)
	content, err := migrated()
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "arcade.db")
	require.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

var migrated = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "storetest")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "arcade.db")
	db, err := store.Open(context.Background(), path)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(db.Close(), forgetOpening(path)); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})

// forgetOpening undoes what a store writes when it is first opened, so that each copy gets an id of its own.
func forgetOpening(path string) error {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	_, err = db.Exec(`DELETE FROM settled; UPDATE uptime SET beat = 0, down = 0`)
	return errors.Join(err, db.Close())
}
