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

// Tokens is the part of a Store that keeps the tokens of the HTTP API.
type Tokens struct{ store *Store }

// Add stores the hash of a token that one of an account's keys has made.
func (ts Tokens) Add(ctx context.Context, player account.ID, key account.Key, id code.Code, token string) error {
	return ts.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		added, err := tx.ExecContext(ctx, `
			INSERT INTO tokens (hash, id, player, fingerprint, key_blob, created)
			SELECT $1, $2, $3, $4, $5, $6 WHERE (SELECT count(*) FROM tokens WHERE player = $3) < $7`,
			code.Hash(token), id, player, key.Fingerprint, key.Blob, time.Now().UnixMilli(), account.MaxTokens)
		refused := refusal.New(refusal.RateLimited,
			"You have %d tokens, which is the limit. Revoke one first.", account.MaxTokens)
		return requireRow(added, err, refused)
	})
}

// Find returns a token's id, and the key that made it.
func (ts Tokens) Find(ctx context.Context, token string) (id code.Code, key account.Key, found bool, err error) {
	err = ts.store.reader.QueryRowContext(ctx,
		`SELECT id, fingerprint, type, key_blob FROM tokens JOIN player_keys USING (fingerprint) WHERE hash = $1`,
		code.Hash(token)).
		Scan(&id, &key.Fingerprint, &key.Type, &key.Blob)
	if errors.Is(err, sql.ErrNoRows) {
		return "", key, false, nil
	}
	return id, key, err == nil, err
}

// List lists an account's tokens, the oldest first.
func (ts Tokens) List(ctx context.Context, player account.ID) ([]account.Token, error) {
	return list(ctx, ts.store.reader, func(t *account.Token) []any { return []any{&t.ID, &t.Key, millis{&t.Created}} },
		`SELECT id, fingerprint, created FROM tokens WHERE player = $1 ORDER BY created`, player)
}

// Revoke deletes one of an account's tokens.
func (ts Tokens) Revoke(ctx context.Context, player account.ID, id code.Code) error {
	return ts.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		revoked, err := tx.ExecContext(ctx, `DELETE FROM tokens WHERE player = $1 AND id = $2`, player, id)
		refused := refusal.New(refusal.BadRequest, "None of your tokens has that id. Run tokens for the list.")
		return requireRow(revoked, err, refused)
	})
}
