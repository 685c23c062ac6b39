package store

import (
	"context"
	"fmt"
)

// Check stores a heartbeat and reads it back, since a full disk or a locked database still answers a mere ping.
func (s *Store) Check(ctx context.Context) error {
	var err error
	if s.IsPostgres() {
		_, err = s.Beat(ctx, false)
	} else {
		err = s.write(ctx, beat)
	}
	if err != nil {
		return fmt.Errorf("the database can't be written: %w", err)
	}
	if _, err := list(ctx, s.reader, whole[int64], `SELECT beat FROM uptime`); err != nil {
		return fmt.Errorf("the database can't be read: %w", err)
	}
	return nil
}
