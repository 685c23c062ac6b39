package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"fmt"
	"time"

	"arcade/internal/table"
)

// probeBytes is more than a move writes.
const probeBytes = 64 << 10

// Uptime is the part of a Store that records heartbeats, and works out from them how long the arcade has been down.
type Uptime struct {
	store   *Store
	tracker uptimeTracker // used only on SQLite
}

// IsPostgres reports whether the database is PostgreSQL.
func (u *Uptime) IsPostgres() bool { return u.store.IsPostgres() }

// HeartbeatInterval is how often Heartbeat must be called.
func (u *Uptime) HeartbeatInterval() time.Duration {
	if u.IsPostgres() {
		return time.Second
	}
	return sqliteTick
}

// Heartbeat records that this process is up, and on PostgreSQL whether it has lost the bus. It returns an error while
// no move could be stored. That time, and any long gap between calls, is added to the downtime.
func (u *Uptime) Heartbeat(ctx context.Context, busDown bool) (ClusterStatus, error) {
	if u.IsPostgres() {
		return u.postgresHeartbeat(ctx, busDown)
	}
	err := u.sqliteHeartbeat(ctx)
	return ClusterStatus{Downtime: u.tracker.downtime().Total}, err
}

// Downtime is what this process knows of the arcade's downtime. It never waits for the database.
func (u *Uptime) Downtime() table.Downtime {
	if u.IsPostgres() {
		return u.store.postgres.heartbeat.downtime()
	}
	return u.tracker.downtime()
}

// downtime is the total time that the arcade has been down.
func (u *Uptime) downtime(ctx context.Context) (time.Duration, error) {
	if u.IsPostgres() {
		return u.postgresDowntime(ctx)
	}
	return u.tracker.downtime().Total, nil
}

// downtimeForNewTable is downtime, with as much of a present outage as has passed. A table that opens during one must
// not be moved on by the part that came before it.
func (u *Uptime) downtimeForNewTable(ctx context.Context) (time.Duration, error) {
	if u.IsPostgres() {
		return u.postgresDowntime(ctx)
	}
	down := u.tracker.downtime()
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

// Check stores a heartbeat and reads it back, since a full disk or a locked database still answers a ping.
func (u *Uptime) Check(ctx context.Context) error {
	var err error
	if u.IsPostgres() {
		_, err = u.Heartbeat(ctx, false)
	} else {
		err = u.checkSQLiteWrites(ctx)
	}
	if err != nil {
		return fmt.Errorf("the database can't be written: %w", err)
	}
	if _, err := list(ctx, u.store.reader, oneColumn[int64], `SELECT beat FROM uptime`); err != nil {
		return fmt.Errorf("the database can't be read: %w", err)
	}
	return nil
}
