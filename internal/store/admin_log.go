package store

import (
	"context"
	"database/sql"
	"time"

	"arcade/internal/account"
)

// maxAdminLog is how many acts the log keeps. Each further one pushes out the oldest.
const maxAdminLog = 100_000

// AdminAct is a line of the admins' log. A player has no name in it if they were a guest, or have been erased.
type AdminAct struct {
	At            time.Time
	Admin, Player account.Player
	Act, Detail   string
}

// AdminLog is the part of a Store that keeps what admins have done.
type AdminLog struct{ store *Store }

// Add stores an act.
func (l AdminLog) Add(ctx context.Context, act AdminAct) error {
	return l.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var seq int64
		err := tx.QueryRowContext(ctx, `
			INSERT INTO admin_log (seq, at, admin, act, player, detail)
			VALUES ((SELECT coalesce(max(seq), 0) + 1 FROM admin_log), $1, $2, $3, $4, $5) RETURNING seq`,
			act.At.UnixMilli(), act.Admin.ID, act.Act, act.Player.ID, act.Detail).Scan(&seq)
		if err == nil {
			_, err = tx.ExecContext(ctx, `DELETE FROM admin_log WHERE seq <= $1`, seq-maxAdminLog)
		}
		return err
	})
}

// Read lists some acts, the latest first.
func (l AdminLog) Read(ctx context.Context, offset, limit int) ([]AdminAct, error) {
	fields := func(a *AdminAct) []any {
		return []any{millis{&a.At}, &a.Admin.ID, &a.Admin.Name, &a.Act, &a.Player.ID, &a.Player.Name, &a.Detail}
	}
	return list(ctx, l.store.reader, fields, `
		SELECT at, admin, coalesce(admins.name, ''), act, player, coalesce(players.name, ''), detail
		FROM admin_log LEFT JOIN players AS admins ON admins.id = admin LEFT JOIN players ON players.id = player
		ORDER BY seq DESC LIMIT $1 OFFSET $2`, limit, offset)
}
