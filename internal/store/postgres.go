package store

import (
	"context"
	"database/sql"
	"errors"
)

// An advisory lock has two keys, and these are the first. Every release must use the same values, since nodes of two
// releases share a database during an upgrade.
const (
	instanceLockKey = 0x61726300 + iota // "arc"
	writerLockKey
	ratingLockKey
)

// postgresState is the part of a Store that only PostgreSQL needs.
type postgresState struct {
	clustered bool
	heartbeat heartbeat
}

// OpenPostgres opens a PostgreSQL database, migrating it as needed. Either any number of clustered nodes may have it
// open, or one server that is not clustered.
func OpenPostgres(ctx context.Context, url string, clustered bool) (*Store, error) {
	server, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	lock := newInstanceLock(server.config, clustered)
	pool := sql.OpenDB(postgresConnector{server.config, lock})
	pool.SetMaxOpenConns(server.connections)
	pool.SetMaxIdleConns(server.connections)
	s := newStore(lock, pool, pool)
	s.postgres = &postgresState{clustered: clustered}
	err = lock.whileHeld(ctx, migratePostgres)
	if err == nil {
		_, err = s.Uptime.Heartbeat(ctx, false)
	}
	if err == nil {
		err = s.loadID(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// lockWriters makes a transaction the only one that writes, as it would be on SQLite. Appends do not take this lock,
// and go on beside it.
func lockWriters(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, writerLockKey)
	return err
}
