package store

import (
	"context"
	"database/sql"
	"net/netip"
	"time"

	"arcade/internal/account"
)

// Sanction is a restriction that an admin has put on a player.
type Sanction string

// The sanctions. The values are stored.
const (
	Ban  Sanction = "ban"
	Mute Sanction = "mute"
)

// AddSanction puts a sanction on a player. A ban deletes their tokens too.
func (s *Store) AddSanction(ctx context.Context, kind Sanction, p account.Player) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO sanctions (player, kind, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			p.ID, kind, p.Name)
		if err != nil || kind != Ban {
			return err
		}
		return revokeKeylessAccess(ctx, tx, p.ID)
	})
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

// RemoveSanction takes a sanction off a player. Removing a ban also removes the bans on their networks.
func (s *Store) RemoveSanction(ctx context.Context, kind Sanction, id account.ID) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM sanctions WHERE player = $1 AND kind = $2`, id, kind)
		if err == nil && kind == Ban {
			_, err = tx.ExecContext(ctx, `DELETE FROM barred_networks WHERE player = $1`, id)
		}
		return err
	})
}

// FindSanctioned finds an account or a guest who is under a sanction, by name.
func (s *Store) FindSanctioned(ctx context.Context, kind Sanction, name string) (account.Player, bool, error) {
	return findPlayer(ctx, s.reader, `
		SELECT player, coalesce(players.name, sanctions.name) FROM sanctions LEFT JOIN players ON id = player
		WHERE kind = $1 AND coalesce(folded, sanctions.name) = $2`, kind, account.Fold(name))
}

// BanNetwork keeps newcomers from a banned player's network out until a time.
func (s *Store) BanNetwork(ctx context.Context, network string, id account.ID, until time.Time) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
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
func (s *Store) NetworkBanned(ctx context.Context, network netip.Addr) (banned bool, err error) {
	err = s.reader.QueryRowContext(ctx,
		`SELECT EXISTS (SELECT 1 FROM barred_networks WHERE network = $1 AND expires > $2)`,
		network.String(), time.Now().UnixMilli()).Scan(&banned)
	return banned, err
}
