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

// AddToken stores the hash of a token that one of an account's keys has made.
func (s *Store) AddToken(ctx context.Context, player account.ID, key account.Key, id code.Code, token string) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		added, err := tx.ExecContext(ctx, `
			INSERT INTO tokens (hash, id, player, fingerprint, key_blob, created)
			SELECT $1, $2, $3, $4, $5, $6 WHERE (SELECT count(*) FROM tokens WHERE player = $3) < $7`,
			code.Hash(token), id, player, key.Fingerprint, key.Blob, time.Now().UnixMilli(), account.MaxTokens)
		refused := refusal.New(refusal.RateLimited,
			"You have %d tokens, which is the limit. Revoke one first.", account.MaxTokens)
		return requireRow(added, err, refused)
	})
}

// FindToken returns a token's id, and the key that made it.
func (s *Store) FindToken(ctx context.Context, token string) (id code.Code, key account.Key, found bool, err error) {
	err = s.reader.QueryRowContext(ctx,
		`SELECT id, fingerprint, type, key_blob FROM tokens JOIN player_keys USING (fingerprint) WHERE hash = $1`,
		code.Hash(token)).
		Scan(&id, &key.Fingerprint, &key.Type, &key.Blob)
	if errors.Is(err, sql.ErrNoRows) {
		return "", key, false, nil
	}
	return id, key, err == nil, err
}

// Tokens lists an account's tokens, the oldest first.
func (s *Store) Tokens(ctx context.Context, player account.ID) ([]account.Token, error) {
	return list(ctx, s.reader, func(t *account.Token) []any { return []any{&t.ID, &t.Key, millis{&t.Created}} },
		`SELECT id, fingerprint, created FROM tokens WHERE player = $1 ORDER BY created`, player)
}

// RevokeToken deletes one of an account's tokens.
func (s *Store) RevokeToken(ctx context.Context, player account.ID, id code.Code) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		revoked, err := tx.ExecContext(ctx, `DELETE FROM tokens WHERE player = $1 AND id = $2`, player, id)
		refused := refusal.New(refusal.BadRequest, "None of your tokens has that id. Run tokens for the list.")
		return requireRow(revoked, err, refused)
	})
}
