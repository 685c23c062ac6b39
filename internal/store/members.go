package store

import (
	"context"
	"database/sql"
	"net/netip"
	"slices"
	"time"

	"arcade/internal/account"
)

// playersPerWrite keeps a change to many players from holding up anyone's move.
const playersPerWrite = 200

// Members is the part of a Store that knows when players were last here, and who has gone for good.
type Members struct{ store *Store }

// NoteArrival stores that a player has been let in, and from where.
func (m Members) NoteArrival(ctx context.Context, id account.ID, network netip.Addr) error {
	var from string
	if network.IsValid() {
		from = network.String()
	}
	return m.store.exec(ctx, `UPDATE players SET network = $2, last_seen = $3 WHERE id = $1`,
		id, from, time.Now().UnixMilli())
}

// NoteSeen stores that some players are here.
func (m Members) NoteSeen(ctx context.Context, ids []account.ID) error {
	return m.forEach(ctx, ids, func(ctx context.Context, tx *sql.Tx, id account.ID) error {
		_, err := tx.ExecContext(ctx, `UPDATE players SET last_seen = $2 WHERE id = $1`, id, time.Now().UnixMilli())
		return err
	})
}

func (m Members) forEach(
	ctx context.Context, ids []account.ID, do func(context.Context, *sql.Tx, account.ID) error,
) error {
	for chunk := range slices.Chunk(ids, playersPerWrite) {
		err := m.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			for _, id := range chunk {
				if err := do(ctx, tx, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// MarkDeparted stores that some players are no longer members, and when their tables are to be cleared up.
func (m Members) MarkDeparted(ctx context.Context, ids []account.ID, clearAt time.Time) error {
	return m.forEach(ctx, ids, func(ctx context.Context, tx *sql.Tx, id account.ID) error {
		return markDeparted(ctx, tx, id, clearAt)
	})
}

func markDeparted(ctx context.Context, tx *sql.Tx, id account.ID, clearAt time.Time) error {
	if _, err := tx.ExecContext(ctx, `UPDATE players SET departed = TRUE WHERE id = $1`, id); err != nil {
		return err
	}
	return addDeparture(ctx, tx, id, clearAt)
}

// MarkReturned undoes MarkDeparted.
func (m Members) MarkReturned(ctx context.Context, ids []account.ID) error {
	return m.forEach(ctx, ids, func(ctx context.Context, tx *sql.Tx, id account.ID) error {
		return execAll(ctx, tx, []string{
			`UPDATE players SET departed = FALSE WHERE id = $1`,
			`DELETE FROM departures WHERE player = $1`,
		}, id)
	})
}

// Departed lists the players who are marked as no longer members.
func (m Members) Departed(ctx context.Context) ([]account.ID, error) {
	return list(ctx, m.store.reader, oneColumn[account.ID], `SELECT id FROM players WHERE departed = $1`, true)
}

// CanPlay reports whether a player is a guest, or has an account that is neither banned nor departed.
func (m Members) CanPlay(ctx context.Context, p account.Player) (can bool, err error) {
	if p.Guest {
		return true, nil
	}
	err = m.store.reader.QueryRowContext(ctx,
		`SELECT EXISTS (SELECT 1 FROM players WHERE id = $1 AND`+inGoodStanding("$2")+`)`,
		p.ID, time.Now().UnixMilli()).Scan(&can)
	return can, err
}

// addDeparture is part of the transaction that shuts a player out, so that no crash can leave their tables open.
func addDeparture(ctx context.Context, tx *sql.Tx, id account.ID, due time.Time) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO departures (player, due) VALUES ($1, $2)
		ON CONFLICT (player) DO UPDATE SET due = $2 WHERE departures.due > $2`, id, due.UnixMilli())
	return err
}

// DueDepartures lists those whose tables must now be cleared up.
func (m Members) DueDepartures(ctx context.Context) ([]account.ID, error) {
	return list(ctx, m.store.reader, oneColumn[account.ID],
		`SELECT player FROM departures WHERE due <= $1`, time.Now().UnixMilli())
}

// EndDeparture stores that a player's tables have been cleared up.
func (m Members) EndDeparture(ctx context.Context, id account.ID) error {
	return m.store.exec(ctx, `DELETE FROM departures WHERE player = $1`, id)
}
