package store

import (
	"context"
	"time"

	"arcade/internal/code"
)

// downtime is how long the arcade has been down in all.
func (s *Store) downtime(ctx context.Context) (time.Duration, error) {
	if s.IsPostgres() {
		return s.remoteDowntime(ctx)
	}
	return s.down, nil
}

// Due lists the tables whose deadline has come. In a cluster it lists those that are overdue, each to one node.
func (s *Store) Due(ctx context.Context, now time.Time) ([]code.Code, error) {
	down, err := s.downtime(ctx)
	if err != nil {
		return nil, err
	}
	if !s.IsPostgres() {
		if pending, err := s.beatIfPending(ctx); err != nil || !pending {
			return nil, err
		}
	} else if s.remote.clustered {
		return s.leaseDue(ctx, now.Add(-down))
	}
	return list(ctx, s.reader, whole[code.Code], `SELECT code FROM tables WHERE deadline <= $1`, now.Add(-down).UnixMilli())
}
