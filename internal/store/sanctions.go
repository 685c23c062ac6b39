package store

import (
	"context"
	"database/sql"
	"net/netip"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
)

// SanctionKind is a sort of restriction that an admin can put on a player.
type SanctionKind string

// The sanctions. The values are stored.
const (
	Ban  SanctionKind = "ban"
	Mute SanctionKind = "mute"
)

// sanctionFields reads the columns expires and reason, which are NULL if there is no sanction.
func sanctionFields(into **account.Sanction) []any {
	var read account.Sanction
	setReason := scanFunc(func(column any) error {
		var reason sql.NullString
		err := reason.Scan(column)
		if read.Reason = reason.String; reason.Valid {
			*into = &read
		}
		return err
	})
	return []any{optionalMillis{&read.Until}, setReason}
}

type scanFunc func(column any) error

func (f scanFunc) Scan(column any) error { return f(column) }

// inGoodStanding is a condition on a row of players, which keeps the banned and the departed off every leaderboard.
// Its argument is the placeholder of the present time.
func inGoodStanding(now string) string {
	return ` NOT departed AND NOT EXISTS (SELECT 1 FROM sanctions
		WHERE sanctions.player = players.id AND kind = 'ban' AND (expires = 0 OR expires > ` + now + `)) `
}

// Sanctions is the part of a Store that keeps bans and mutes by admins.
type Sanctions struct{ store *Store }

// Add puts a sanction on a player, in place of any of the same kind. A ban deletes their tokens too, and has
// their tables cleared up.
func (s Sanctions) Add(ctx context.Context, kind SanctionKind, p account.Player, terms account.Sanction) error {
	return s.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO sanctions (player, kind, name, expires, reason) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (player, kind) DO UPDATE SET expires = $4, reason = $5`,
			p.ID, kind, p.Name, optionalMillis{&terms.Until}, terms.Reason)
		if err != nil || kind != Ban {
			return err
		}
		if err := addDeparture(ctx, tx, p.ID, time.Now()); err != nil {
			return err
		}
		return revokeKeylessAccess(ctx, tx, p.ID)
	})
}

// Of is a player's sanction of one kind, or nil. It may have run out.
func (s Sanctions) Of(ctx context.Context, kind SanctionKind, id account.ID) (*account.Sanction, error) {
	return first(list(ctx, s.store.reader, sanctionFields,
		`SELECT expires, reason FROM sanctions WHERE player = $1 AND kind = $2`, id, kind))
}

// carryMute gives an account the mute of the one that a key is leaving, or that the key had before it was erased.
func carryMute(ctx context.Context, tx *sql.Tx, fingerprint string, to account.ID) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO sanctions (player, kind, name, expires, reason)
		SELECT CAST($1 AS TEXT), kind, '', expires, reason FROM sanctions
		WHERE kind = 'mute' AND (expires = 0 OR expires > $4) AND player IN (
			SELECT player FROM player_keys WHERE fingerprint = $2 UNION SELECT player FROM erased_keys WHERE hash = $3)
		LIMIT 1
		ON CONFLICT (player, kind) DO UPDATE SET expires = excluded.expires, reason = excluded.reason
		WHERE sanctions.expires BETWEEN 1 AND $4`,
		to, fingerprint, code.Hash(fingerprint), time.Now().UnixMilli())
	if err == nil {
		_, err = tx.ExecContext(ctx, `DELETE FROM erased_keys WHERE hash = $1`, code.Hash(fingerprint))
	}
	return err
}

// revokeKeylessAccess deletes an account's tokens, link codes and invitations, which all work without one of its keys.
func revokeKeylessAccess(ctx context.Context, tx *sql.Tx, id account.ID) error {
	for _, table := range []string{"tokens", "links", "invitations"} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE player = $1`, id); err != nil {
			return err
		}
	}
	return nil
}

// Remove takes a sanction off a player. Removing a ban also removes the bans on their networks.
func (s Sanctions) Remove(ctx context.Context, kind SanctionKind, id account.ID) error {
	return s.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM sanctions WHERE player = $1 AND kind = $2`, id, kind)
		if err == nil && kind == Ban {
			_, err = tx.ExecContext(ctx, `DELETE FROM barred_networks WHERE player = $1`, id)
		}
		return err
	})
}

// Find finds an account or a guest who is under a sanction, by name. An erased account goes by its id.
func (s Sanctions) Find(ctx context.Context, kind SanctionKind, name string) (account.Player, bool, error) {
	return findPlayer(ctx, s.store.reader, `
		SELECT player, coalesce(players.name, sanctions.name), coalesce(program, FALSE)
		FROM sanctions LEFT JOIN players ON id = player
		WHERE kind = $1 AND coalesce(folded, sanctions.name) = $2 AND (expires = 0 OR expires > $3)`,
		kind, account.Fold(name), time.Now().UnixMilli())
}

// BanNetwork keeps newcomers from a banned player's network out until a time.
func (s Sanctions) BanNetwork(ctx context.Context, network string, id account.ID, until time.Time) error {
	return s.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM barred_networks WHERE expires <= $1`, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO barred_networks (network, player, expires) VALUES ($1, $2, $3)
			ON CONFLICT (network, player) DO UPDATE SET expires = $3`, network, id, until.UnixMilli())
		return err
	})
}

// NetworkBanned reports whether newcomers from a network are kept out.
func (s Sanctions) NetworkBanned(ctx context.Context, network netip.Addr) (banned bool, err error) {
	err = s.store.reader.QueryRowContext(ctx,
		`SELECT EXISTS (SELECT 1 FROM barred_networks WHERE network = $1 AND expires > $2)`,
		network.String(), time.Now().UnixMilli()).Scan(&banned)
	return banned, err
}
