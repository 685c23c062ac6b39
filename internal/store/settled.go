package store

import (
	"context"
	"crypto/rand"
	"database/sql"
)

// The names of what is settled.
const (
	settledID      = "id"
	settledHostKey = "host key"
)

// ForgetHostKey is the SQL after which the next node to start stores its own key.
const ForgetHostKey = "DELETE FROM settled WHERE name = '" + settledHostKey + "';"

// ID is random, and the same for all nodes of one arcade.
func (s *Store) ID() string { return s.id }

func (s *Store) settleID(ctx context.Context) (err error) {
	s.id, err = s.settle(ctx, settledID, func() (string, error) { return rand.Text(), nil })
	return err
}

// HostKey returns the text of the key that all nodes present. If there is none yet, it stores the one that propose returns.
func (s *Store) HostKey(ctx context.Context, propose func() (string, error)) (string, error) {
	return s.settle(ctx, settledHostKey, propose)
}

// settle returns the first value that any node has proposed for a name.
func (s *Store) settle(ctx context.Context, name string, propose func() (string, error)) (string, error) {
	value, err := first(list(ctx, s.reader, whole[string], `SELECT value FROM settled WHERE name = $1`, name))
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
