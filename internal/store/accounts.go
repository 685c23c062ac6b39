package store

import (
	"context"
	"database/sql"
	"math/rand/v2"
	"time"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// sequentialNames is how many of "ada", "ada-2", "ada-3"... are tried before numbers are drawn at random,
// so that the ten-thousandth "root" costs no more than the tenth.
const sequentialNames = 9

// Accounts is the part of a Store that keeps accounts, with their names, settings and mutes.
type Accounts struct{ store *Store }

// WithKey finds the account that a key opens.
func (a Accounts) WithKey(ctx context.Context, fingerprint string) (account.Player, bool, error) {
	return playerWithKey(ctx, a.store.reader, fingerprint)
}

func playerWithKey(ctx context.Context, q querier, fingerprint string) (account.Player, bool, error) {
	return findPlayer(ctx, q,
		`SELECT id, name, program FROM players JOIN player_keys ON player = id WHERE fingerprint = $1`, fingerprint)
}

// Named finds an account by its name, in any letter case.
func (a Accounts) Named(ctx context.Context, name string) (account.Player, bool, error) {
	return findPlayer(ctx, a.store.reader, `SELECT id, name, program FROM players WHERE folded = $1`, account.Fold(name))
}

func findPlayer(ctx context.Context, q querier, query string, args ...any) (account.Player, bool, error) {
	p, err := first(list(ctx, q, playerFields, query, args...))
	return p, p.ID != "", err
}

func playerFields(p *account.Player) []any { return []any{&p.ID, &p.Name, &p.Program} }

// Enrol makes an account for a new key, named after an SSH user.
func (a Accounts) Enrol(ctx context.Context, key account.Key, user string) (p account.Player, err error) {
	err = a.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var found bool
		p, found, err = playerWithKey(ctx, tx, key.Fingerprint)
		if found || err != nil {
			return err // If it was found, another connection with this key enrolled it first.
		}
		p, err = addPlayer(ctx, tx, user)
		if err != nil {
			return err
		}
		return moveKey(ctx, tx, key, p.ID)
	})
	return p, err
}

func addPlayer(ctx context.Context, tx *sql.Tx, user string) (p account.Player, err error) {
	p.ID = account.NewID()
	if p.Name, err = freeName(ctx, tx, user); err != nil {
		return p, err
	}
	lower, upper := account.Skeletons(p.Name)
	_, err = tx.ExecContext(ctx,
		`INSERT INTO players (id, name, folded, looks_lower, looks_upper, settings, created)
		VALUES ($1, $2, $3, $4, $5, '{}', $6)`,
		p.ID, p.Name, account.Fold(p.Name), lower, upper, time.Now().UnixMilli())
	return p, err
}

func freeName(ctx context.Context, q querier, user string) (string, error) {
	for attempt := 1; ; attempt++ {
		number := attempt
		if attempt > sequentialNames {
			number = sequentialNames + 1 + rand.IntN(90<<min(attempt-sequentialNames-1, 24))
		}
		name := account.NameFrom(user, number)
		if _, taken, err := findLookAlike(ctx, q, name, ""); err != nil || !taken {
			return name, err
		}
	}
}

// findLookAlike finds a player, other than self, whose name could be mistaken for this one.
func findLookAlike(ctx context.Context, q querier, name string, self account.ID) (account.Player, bool, error) {
	lower, upper := account.Skeletons(name)
	return findPlayer(ctx, q,
		`SELECT id, name, program FROM players WHERE (looks_lower IN ($1, $2) OR looks_upper IN ($1, $2)) AND id <> $3`,
		lower, upper, self)
}

// Rename gives an account a name that has passed account.CheckName, unless it could be mistaken for another's.
func (a Accounts) Rename(ctx context.Context, id account.ID, name string) error {
	return a.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		other, taken, err := findLookAlike(ctx, tx, name, id)
		switch {
		case err != nil:
			return err
		case taken && account.Fold(other.Name) == account.Fold(name):
			return refusal.New(refusal.Forbidden, "The name %s is taken. Choose another.", other.Name)
		case taken:
			return refusal.New(refusal.Forbidden, "%s looks too much like %s, which is taken. Choose another.", name, other.Name)
		}
		return setName(ctx, tx, id, name)
	})
}

func setName(ctx context.Context, tx *sql.Tx, id account.ID, name string) error {
	lower, upper := account.Skeletons(name)
	_, err := tx.ExecContext(ctx,
		`UPDATE players SET name = $2, folded = $3, looks_lower = $4, looks_upper = $5 WHERE id = $1`,
		id, name, account.Fold(name), lower, upper)
	return err
}

// DeclareProgram marks an account as a program.
func (a Accounts) DeclareProgram(ctx context.Context, id account.ID) error {
	return a.store.exec(ctx, `UPDATE players SET program = TRUE WHERE id = $1`, id)
}

// Settings are an account's settings, with the default for any that it has not stored.
func (a Accounts) Settings(ctx context.Context, id account.ID) (account.Settings, error) {
	settings := account.DefaultSettings()
	err := a.store.reader.QueryRowContext(ctx, `SELECT settings FROM players WHERE id = $1`, id).Scan(jsonOf(&settings))
	return settings, err
}

// ChangeSettings changes some of an account's settings, and returns them all. It reads them in the same transaction,
// so it keeps whatever another node has just changed.
func (a Accounts) ChangeSettings(ctx context.Context, id account.ID, changes []game.Setting) (account.Settings, error) {
	settings := account.DefaultSettings()
	err := a.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `SELECT settings FROM players WHERE id = $1`, id).Scan(jsonOf(&settings))
		if err != nil {
			return err
		}
		settings, err = settings.With(changes)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE players SET settings = $2 WHERE id = $1`, id, jsonOf(&settings))
		return err
	})
	return settings, err
}

// Muted lists those whom a player has muted.
func (a Accounts) Muted(ctx context.Context, id account.ID) ([]account.Player, error) {
	return list(ctx, a.store.reader, playerFields,
		`SELECT muted, coalesce(players.name, mutes.name), coalesce(program, FALSE)
		FROM mutes LEFT JOIN players ON id = muted WHERE player = $1 ORDER BY 2`,
		id)
}

// SetMuted mutes or unmutes someone for a player.
func (a Accounts) SetMuted(ctx context.Context, id account.ID, other account.Player, muted bool) error {
	if muted {
		return a.store.exec(ctx, `INSERT INTO mutes (player, muted, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			id, other.ID, other.Name)
	}
	return a.store.exec(ctx, `DELETE FROM mutes WHERE player = $1 AND muted = $2`, id, other.ID)
}
