package store

import (
	"context"
	"database/sql"
	"time"
)

// claimRetention is how long a claim is kept. It is longer than any message could wait to be sent again.
const claimRetention = 90 * 24 * time.Hour

// Messages is the part of a Store that remembers which of the webhook's messages have been sent.
type Messages struct{ store *Store }

// Claim reports true only to the first caller with a key, on any node, so that a message is sent once.
func (m Messages) Claim(ctx context.Context, key string) (bool, error) {
	var claimed int64
	now := time.Now()
	err := m.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM claimed_messages WHERE at < $1`, now.Add(-claimRetention).UnixMilli())
		if err != nil {
			return err
		}
		added, err := tx.ExecContext(ctx, `INSERT INTO claimed_messages (name, at) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
			key, now.UnixMilli())
		if err == nil {
			claimed, err = added.RowsAffected()
		}
		return err
	})
	return err == nil && claimed > 0, err
}
