package store

import (
	"context"
	"crypto/rand"
	"database/sql"
)

// These name the values that all nodes share. Their database table is called "settled".
const (
	metadataID      = "id"
	metadataHostKey = "host key"
)

// ForgetHostKey is the SQL that deletes the shared host key, so that the next node to start stores its own.
const ForgetHostKey = "DELETE FROM settled WHERE name = '" + metadataHostKey + "';"

// ID identifies the arcade. It is random, and the same on all of its nodes.
func (s *Store) ID() string { return s.id }

// IsNew reports whether the database held no arcade until it was opened.
func (s *Store) IsNew() bool { return s.isNew }

func (s *Store) loadID(ctx context.Context) (err error) {
	s.id, err = s.getOrSetMetadata(ctx, metadataID, func() (string, error) {
		s.isNew = true
		return rand.Text(), nil
	})
	return err
}

// HostKey returns the text of the key that all nodes present. If there is none yet, it stores the one that propose
// returns.
func (s *Store) HostKey(ctx context.Context, propose func() (string, error)) (string, error) {
	return s.getOrSetMetadata(ctx, metadataHostKey, propose)
}

// getOrSetMetadata returns the value of a name. If there is none yet, it stores what propose returns. When nodes race,
// all of them get the value that was stored first.
func (s *Store) getOrSetMetadata(ctx context.Context, name string, propose func() (string, error)) (string, error) {
	value, err := first(list(ctx, s.reader, oneColumn[string], `SELECT value FROM settled WHERE name = $1`, name))
	if value != "" || err != nil {
		return value, err
	}
	if value, err = propose(); err != nil {
		return "", err
	}
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `
			INSERT INTO settled (name, value) VALUES ($1, $2)
			ON CONFLICT (name) DO UPDATE SET value = settled.value RETURNING value`, name, value).Scan(&value)
	})
	return value, err
}
