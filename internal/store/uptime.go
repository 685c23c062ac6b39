package store

import (
	"context"
	"fmt"
	"time"

	"arcade/internal/code"
)

// downtime is the total time that the arcade has been down.
func (s *Store) downtime(ctx context.Context) (time.Duration, error) {
	if s.IsPostgres() {
		return s.postgresDowntime(ctx)
	}
	return s.sqliteDowntime, nil
}

// Due lists the tables whose deadline has come. In a cluster it lists those that are overdue, and gives each to only
// one node. On SQLite it also writes the heartbeat.
func (s *Store) Due(ctx context.Context, now time.Time) ([]code.Code, error) {
	down, err := s.downtime(ctx)
	if err != nil {
		return nil, err
	}
	if !s.IsPostgres() {
		pending, err := s.heartbeatIfPending(ctx)
		if err != nil || !pending {
			return nil, err
		}
	} else if s.postgres.clustered {
		return s.leaseDue(ctx, now.Add(-down))
	}
	return list(ctx, s.reader, oneColumn[code.Code], `SELECT code FROM tables WHERE deadline <= $1`,
		now.Add(-down).UnixMilli())
}

// Check stores a heartbeat and reads it back, since a full disk or a locked database still answers a ping.
func (s *Store) Check(ctx context.Context) error {
	var err error
	if s.IsPostgres() {
		_, err = s.Heartbeat(ctx, false)
	} else {
		err = s.write(ctx, writeHeartbeat)
	}
	if err != nil {
		return fmt.Errorf("the database can't be written: %w", err)
	}
	if _, err := list(ctx, s.reader, oneColumn[int64], `SELECT beat FROM uptime`); err != nil {
		return fmt.Errorf("the database can't be read: %w", err)
	}
	return nil
}
