package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

// ErrNoSuchLink refuses a link code that is wrong, used or out of date.
var ErrNoSuchLink = refusal.New(refusal.Forbidden, "That link code is wrong, used or more than five minutes old. "+
	"Run link on the first machine for a new one.")

// Links is the part of a Store that keeps the codes by which one key joins the account of another.
type Links struct{ store *Store }

// Offer stores an account's one link code, in place of any earlier one. The key that uses it gets the sponsor.
func (l Links) Offer(
	ctx context.Context, id account.ID, c code.Code, sponsor account.Sponsor, expires time.Time,
) error {
	return l.store.exec(ctx, `
		INSERT INTO links (player, code_hash, expires, sponsor) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player) DO UPDATE SET code_hash = $2, expires = $3, sponsor = $4, fingerprint = NULL`,
		id, code.Hash(c), expires.UnixMilli(), jsonOf(&sponsor))
}

// Owner finds the account that an unused link code is for.
func (l Links) Owner(ctx context.Context, c code.Code) (account.Player, error) {
	owner, found, err := findPlayer(ctx, l.store.reader,
		`SELECT id, name, program FROM links JOIN players ON id = player
		WHERE code_hash = $1 AND expires > $2 AND fingerprint IS NULL`,
		code.Hash(c), time.Now().UnixMilli())
	if err == nil && !found {
		err = ErrNoSuchLink
	}
	return owner, err
}

// Ask uses up a link code. The key then waits for the account's owner to confirm it.
func (l Links) Ask(ctx context.Context, c code.Code, key account.Key, expires time.Time) error {
	return l.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		asked, err := tx.ExecContext(ctx,
			`UPDATE links SET fingerprint = $2, key_type = $3, expires = $4 WHERE code_hash = $1 AND fingerprint IS NULL`,
			code.Hash(c), key.Fingerprint, key.Type, expires.UnixMilli())
		return requireRow(asked, err, ErrNoSuchLink)
	})
}

// AskingKey is the fingerprint of the key that waits to join an account, or empty.
func (l Links) AskingKey(ctx context.Context, id account.ID) (string, error) {
	return first(list(ctx, l.store.reader, oneColumn[string],
		`SELECT fingerprint FROM links WHERE player = $1 AND expires > $2 AND fingerprint IS NOT NULL`,
		id, time.Now().UnixMilli()))
}

// Cancel deletes an account's link code, and with it the request of any key that has used it.
func (l Links) Cancel(ctx context.Context, id account.ID) error {
	return l.store.exec(ctx, `DELETE FROM links WHERE player = $1`, id)
}

// Complete moves the key that asked into an account, and deletes the account that the key came from, if it had one.
func (l Links) Complete(ctx context.Context, into, from account.ID, fingerprint string) error {
	return l.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		key, sponsor := account.Key{Fingerprint: fingerprint}, ""
		err := tx.QueryRowContext(ctx, `DELETE FROM links WHERE player = $1 AND fingerprint = $2 RETURNING key_type, sponsor`,
			into, fingerprint).Scan(&key.Type, &sponsor)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoSuchLink
		} else if err != nil {
			return err
		}
		if err := moveKey(ctx, tx, key, into); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE player_keys SET added = $2, sponsor = $3 WHERE fingerprint = $1`,
			fingerprint, time.Now().UnixMilli(), sponsor)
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
