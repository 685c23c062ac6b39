package store

import (
	"context"
	"database/sql"
	"time"

	"arcade/internal/code"
)

// countDowntime adds the time since the last heartbeat to the total, which moves every clock and deadline on by as much.
func (s *Store) countDowntime(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var down int64
		err := tx.QueryRowContext(ctx,
			`UPDATE uptime SET down = CASE WHEN beat = 0 THEN 0 ELSE down + $1 - beat END, beat = $1 RETURNING down`,
			time.Now().UnixMilli()).Scan(&down)
		s.down = time.Duration(down) * time.Millisecond
		return err
	})
}

// downtime is how long the arcade has been down in all.
func (s *Store) downtime(context.Context) (time.Duration, error) { return s.down, nil }

func beat(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `UPDATE uptime SET beat = $1`, time.Now().UnixMilli())
	return err
}

// Due lists the tables whose deadline has come, and stores a heartbeat.
// With no deadline ahead nobody could be charged for lost time, so an idle arcade leaves the disk alone.
func (s *Store) Due(ctx context.Context, now time.Time) ([]code.Code, error) {
	var pending bool
	err := s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM tables WHERE deadline IS NOT NULL)`).Scan(&pending)
	if err != nil || !pending {
		return nil, err
	}
	if err := s.write(ctx, beat); err != nil {
		return nil, err
	}
	return list(ctx, s.reader, whole[code.Code], `SELECT code FROM tables WHERE deadline <= $1`, now.Add(-s.down).UnixMilli())
}
