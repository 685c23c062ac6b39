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
var ErrNoSuchLink = refusal.New(refusal.Forbidden, "That link code is wrong, used or more than five minutes old. "+
	"Run link on the first machine for a new one.")

// OfferLink stores an account's one link code, in place of any earlier one.
func (s *Store) OfferLink(ctx context.Context, id account.ID, c code.Code, expires time.Time) error {
	return s.exec(ctx, `
		INSERT INTO links (player, code_hash, expires) VALUES ($1, $2, $3)
		ON CONFLICT (player) DO UPDATE SET code_hash = $2, expires = $3, fingerprint = NULL`,
		id, code.Hash(c), expires.UnixMilli())
}

// LinkOwner finds the account that an unused link code is for.
func (s *Store) LinkOwner(ctx context.Context, c code.Code) (account.Player, error) {
	owner, found, err := findPlayer(ctx, s.reader,
		`SELECT id, name FROM links JOIN players ON id = player
		WHERE code_hash = $1 AND expires > $2 AND fingerprint IS NULL`,
		code.Hash(c), time.Now().UnixMilli())
	if err == nil && !found {
		err = ErrNoSuchLink
	}
	return owner, err
}

// AskLink uses up a link code. The key then waits for the account's owner to confirm it.
func (s *Store) AskLink(ctx context.Context, c code.Code, fingerprint string, expires time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		asked, err := tx.ExecContext(ctx,
			`UPDATE links SET fingerprint = $2, expires = $3 WHERE code_hash = $1 AND fingerprint IS NULL`,
			code.Hash(c), fingerprint, expires.UnixMilli())
		return requireRow(asked, err, ErrNoSuchLink)
	})
}

// AskingKey is the fingerprint of the key that waits to join an account, or empty.
func (s *Store) AskingKey(ctx context.Context, id account.ID) (string, error) {
	return first(list(ctx, s.reader, oneColumn[string],
		`SELECT fingerprint FROM links WHERE player = $1 AND expires > $2 AND fingerprint IS NOT NULL`,
		id, time.Now().UnixMilli()))
}

// CancelLink deletes an account's link code, and with it the request of any key that has used it.
func (s *Store) CancelLink(ctx context.Context, id account.ID) error {
	return s.exec(ctx, `DELETE FROM links WHERE player = $1`, id)
}

// MergeAccounts completes a link. It moves the key that asked into an account, and deletes the account that the key
// came from.
func (s *Store) MergeAccounts(ctx context.Context, into, from account.ID, fingerprint string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		used, err := tx.ExecContext(ctx, `DELETE FROM links WHERE player = $1 AND fingerprint = $2`, into, fingerprint)
		if err := requireRow(used, err, ErrNoSuchLink); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE player_keys SET player = $1, added = $3 WHERE fingerprint = $2`,
			into, fingerprint, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		if err := moveSolitaryPlay(ctx, tx, into, from); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM players WHERE id = $1`, from)
		return err
	})
}
