package store

import (
	"context"
	"database/sql"
	"errors"
)

// The kinds of advisory lock, which are the first of a lock's two keys.
const (
	tenancyLock = 0x61726300 + iota // "arc"
	writerLock
	ratingLock
)

// remote is what a Store has only on PostgreSQL.
type remote struct {
	clustered bool
	heart     heart
}

// OpenPostgres opens a PostgreSQL database, migrating it as needed. Any number of clustered nodes may have it open, or one other.
func OpenPostgres(ctx context.Context, url string, clustered bool) (*Store, error) {
	server, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	tenancy := newTenancy(server.config, clustered)
	pool := sql.OpenDB(tenants{server.config, tenancy})
	pool.SetMaxOpenConns(server.connections)
	pool.SetMaxIdleConns(server.connections)
	s := newStore(tenancy, pool, pool)
	s.remote = &remote{clustered: clustered}
	if err = tenancy.during(ctx, migratePostgres); err == nil {
		_, err = s.Beat(ctx, false)
	}
	if err == nil {
		err = s.settleID(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// writeAlone makes a transaction the only one that writes, as it would be on SQLite. Only appends go on beside it.
func writeAlone(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, 0)`, writerLock)
	return err
}
