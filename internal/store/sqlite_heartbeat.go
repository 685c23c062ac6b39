package store

import (
	"context"
	"database/sql"
	"time"
)

// countDowntime adds the time since the last heartbeat to the total downtime, which moves every clock and deadline on
// by as much.
func (s *Store) countDowntime(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var down int64
		err := tx.QueryRowContext(ctx,
			`UPDATE uptime SET down = CASE WHEN beat = 0 THEN 0 ELSE down + $1 - beat END, beat = $1 RETURNING down`,
			time.Now().UnixMilli()).Scan(&down)
		s.sqliteDowntime = time.Duration(down) * time.Millisecond
		return err
	})
}

func writeHeartbeat(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `UPDATE uptime SET beat = $1`, time.Now().UnixMilli())
	return err
}

// heartbeatIfPending writes a heartbeat only if some table has a deadline. Without one, nobody could lose time to an
// outage, so an idle arcade leaves the disk alone.
func (s *Store) heartbeatIfPending(ctx context.Context) (pending bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM tables WHERE deadline IS NOT NULL)`).Scan(&pending)
	if err == nil && pending {
		err = s.write(ctx, writeHeartbeat)
	}
	return pending, err
}
