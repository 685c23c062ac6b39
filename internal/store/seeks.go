package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/table"
)

const (
	// seekTTL is how long a seek stays active unless it is renewed.
	seekTTL = 3 * time.Second
	// seekRetention is how long an expired seek is kept, in case its node comes back to find that it was paired.
	seekRetention = time.Hour
)

// Seek is a player's request for a quick match.
type Seek struct {
	ID     string
	Game   string
	Clock  clock.Control // zero for the game's usual one
	Seat   table.Occupant
	Since  time.Time
	Paired code.Code // the table that has been made for it, if one has
}

// pool is what the column game holds: the game's id, and then any clock but the usual one, as in "chess 3+0". A node of
// release 1 pairs seeks that have the same text there, on the usual clock, so it leaves all the others alone.
func (s Seek) pool() string {
	if s.Clock.None() {
		return s.Game
	}
	return s.Game + " " + s.Clock.String()
}

// seekPool reads what Seek.pool wrote.
type seekPool struct{ seek *Seek }

func (p seekPool) Scan(value any) error {
	var text sql.NullString
	if err := text.Scan(value); err != nil {
		return err
	}
	gameID, control, hasClock := strings.Cut(text.String, " ")
	p.seek.Game = gameID
	if !hasClock {
		return nil
	}
	return p.seek.Clock.UnmarshalText([]byte(control))
}

// Seeks is the part of a Store that keeps the seeks that wait for a quick match.
type Seeks struct{ store *Store }

// Renew stores seeks, or keeps them active for a few seconds more.
func (s Seeks) Renew(ctx context.Context, seeks ...Seek) error {
	now := time.Now()
	return s.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, seek := range seeks {
			_, err := tx.ExecContext(ctx, `
				INSERT INTO seeks (id, game, seat, since, expires) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (id) DO UPDATE SET seat = $3, expires = $5`,
				seek.ID, seek.pool(), jsonOf(&seek.Seat), seek.Since.UnixMilli(), now.Add(seekTTL).UnixMilli())
			if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM seeks WHERE expires < $1`, now.Add(-seekRetention).UnixMilli())
		return err
	})
}

// List lists the active seeks, the oldest first.
func (s Seeks) List(ctx context.Context) ([]Seek, error) {
	return list(ctx, s.store.reader,
		func(seek *Seek) []any {
			return []any{&seek.ID, seekPool{seek}, jsonOf(&seek.Seat), millis{&seek.Since}, &seek.Paired}
		},
		`SELECT id, game, seat, since, paired FROM seeks WHERE expires > $1 ORDER BY since, id`, time.Now().UnixMilli())
}

// Pair stores a new table for some seeks. It returns table.ErrOvertaken if any has been paired or dropped.
func (s Seeks) Pair(ctx context.Context, seeks []Seek, opened table.Change) error {
	down, err := s.store.Uptime.downtimeForNewTable(ctx)
	if err != nil {
		return err
	}
	return s.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, seek := range seeks {
			claimed, err := tx.ExecContext(ctx, `UPDATE seeks SET paired = $2 WHERE id = $1 AND paired = ''`,
				seek.ID, opened.Summary.Code)
			if err := requireRow(claimed, err, table.ErrOvertaken); err != nil {
				return err
			}
		}
		return s.store.Logs.openTables(ctx, tx, []table.Change{opened}, down)
	})
}

// Drop deletes a seek, and returns its table if it had been paired.
func (s Seeks) Drop(ctx context.Context, id string) (paired code.Code, err error) {
	err = s.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `DELETE FROM seeks WHERE id = $1 RETURNING paired`, id).Scan(&paired)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return paired, err
}
