package store

import (
	"context"
	"database/sql"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

// ErrNoSuchLink refuses a link code that is wrong, used or out of date.
var ErrNoSuchLink = refusal.New(refusal.Forbidden, "That link code is wrong, used or more than five minutes old. Run link on the first machine for a new one.")

// Keys lists an account's keys, the oldest first.
func (s *Store) Keys(ctx context.Context, id account.ID) ([]account.Key, error) {
	return list(ctx, s.reader, func(k *account.Key) []any { return []any{&k.Fingerprint, &k.Type, millis{&k.Added}} },
		`SELECT fingerprint, type, added FROM player_keys WHERE player = $1 ORDER BY added`, id)
}

// RemoveKey takes a key from an account, unless it is the last.
func (s *Store) RemoveKey(ctx context.Context, id account.ID, fingerprint string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		removed, err := tx.ExecContext(ctx, `
			DELETE FROM player_keys WHERE player = $1 AND fingerprint = $2
			AND EXISTS (SELECT 1 FROM player_keys WHERE player = $1 AND fingerprint <> $2)`, id, fingerprint)
		return requireRow(removed, err, refusal.New(refusal.Forbidden, "That is your only key. Link another before you remove it."))
	})
}

// OfferLink stores an account's one link code, in place of any earlier one.
func (s *Store) OfferLink(ctx context.Context, id account.ID, c code.Code, expires time.Time) error {
	return s.exec(ctx, `
		INSERT INTO links (player, code_hash, expires) VALUES ($1, $2, $3)
		ON CONFLICT (player) DO UPDATE SET code_hash = $2, expires = $3, fingerprint = NULL`, id, code.Hash(c), expires.UnixMilli())
}

// LinkOwner finds the account that an unused link code is for.
func (s *Store) LinkOwner(ctx context.Context, c code.Code) (account.Player, error) {
	owner, found, err := findPlayer(ctx, s.reader,
		`SELECT id, name FROM links JOIN players ON id = player WHERE code_hash = $1 AND expires > $2 AND fingerprint IS NULL`,
		code.Hash(c), time.Now().UnixMilli())
	if err == nil && !found {
		err = ErrNoSuchLink
	}
	return owner, err
}

// AskLink uses up a link code. The key then waits for the account's owner to confirm it.
func (s *Store) AskLink(ctx context.Context, c code.Code, fingerprint string, expires time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		asked, err := tx.ExecContext(ctx, `UPDATE links SET fingerprint = $2, expires = $3 WHERE code_hash = $1 AND fingerprint IS NULL`,
			code.Hash(c), fingerprint, expires.UnixMilli())
		return requireRow(asked, err, ErrNoSuchLink)
	})
}

// AskingKey is the fingerprint of the key that waits to join an account, or empty.
func (s *Store) AskingKey(ctx context.Context, id account.ID) (string, error) {
	asking, err := list(ctx, s.reader, whole[string],
		`SELECT fingerprint FROM links WHERE player = $1 AND expires > $2 AND fingerprint IS NOT NULL`, id, time.Now().UnixMilli())
	if len(asking) == 0 {
		return "", err
	}
	return asking[0], err
}

// CancelLink ends an account's link code, and turns away any key that has asked.
func (s *Store) CancelLink(ctx context.Context, id account.ID) error {
	return s.exec(ctx, `DELETE FROM links WHERE player = $1`, id)
}

// Absorb moves a key to another account and deletes the one that it had.
func (s *Store) Absorb(ctx context.Context, into, absorbed account.ID, fingerprint string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		used, err := tx.ExecContext(ctx, `DELETE FROM links WHERE player = $1 AND fingerprint = $2`, into, fingerprint)
		if err := requireRow(used, err, ErrNoSuchLink); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE player_keys SET player = $1, added = $3 WHERE fingerprint = $2`, into, fingerprint, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM players WHERE id = $1`, absorbed)
		return err
	})
}
