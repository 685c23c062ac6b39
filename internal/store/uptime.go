package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"fmt"
	"time"

	"arcade/internal/code"
	"arcade/internal/table"
)

// probeBytes is more than a move writes.
const probeBytes = 64 << 10

// HeartbeatInterval is how often Heartbeat must be called.
func (s *Store) HeartbeatInterval() time.Duration {
	if s.IsPostgres() {
		return time.Second
	}
	return sqliteTick
}

// Heartbeat records that this process is up, and on PostgreSQL whether it has lost the bus. It returns an error while
// no move could be stored. That time, and any long gap between calls, is added to the downtime.
func (s *Store) Heartbeat(ctx context.Context, busDown bool) (ClusterStatus, error) {
	if s.IsPostgres() {
		return s.postgresHeartbeat(ctx, busDown)
	}
	err := s.sqliteHeartbeat(ctx)
	return ClusterStatus{Downtime: s.uptime.downtime().Total}, err
}

// Downtime is what this process knows of the arcade's downtime. It never waits for the database.
func (s *Store) Downtime() table.Downtime {
	if s.IsPostgres() {
		return s.postgres.heartbeat.downtime()
	}
	return s.uptime.downtime()
}

// downtime is the total time that the arcade has been down.
func (s *Store) downtime(ctx context.Context) (time.Duration, error) {
	if s.IsPostgres() {
		return s.postgresDowntime(ctx)
	}
	return s.uptime.downtime().Total, nil
}

// downtimeForNewTable is downtime, with as much of a present outage as has passed. A table that opens during one must
// not be moved on by the part that came before it.
func (s *Store) downtimeForNewTable(ctx context.Context) (time.Duration, error) {
	if s.IsPostgres() {
		return s.postgresDowntime(ctx)
	}
	down := s.uptime.downtime()
	if down.Since.IsZero() {
		return down.Total, nil
	}
	return down.Total + wallNow().Sub(down.Since), nil
}

// writeProbe finds out whether there is room for a move, and leaves nothing behind. Its text is random because
// PostgreSQL would compress any other.
func writeProbe(ctx context.Context, tx *sql.Tx) error {
	filler := make([]byte, probeBytes/2)
	_, _ = rand.Read(filler) // It never fails.
	_, err := tx.ExecContext(ctx, `INSERT INTO settled (name, value) VALUES ('probe', $1)`, hex.EncodeToString(filler))
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM settled WHERE name = 'probe'`)
	return err
}

// Due lists the tables whose deadline has come. In a cluster it lists those that are overdue, and gives each to only
// one node.
func (s *Store) Due(ctx context.Context, now time.Time) ([]code.Code, error) {
	down, err := s.downtime(ctx)
	if err != nil || !s.Downtime().Since.IsZero() {
		return nil, err
	}
	if s.IsPostgres() && s.postgres.clustered {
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
		err = s.checkSQLiteWrites(ctx)
	}
	if err != nil {
		return fmt.Errorf("the database can't be written: %w", err)
	}
	if _, err := list(ctx, s.reader, oneColumn[int64], `SELECT beat FROM uptime`); err != nil {
		return fmt.Errorf("the database can't be read: %w", err)
	}
	return nil
}
