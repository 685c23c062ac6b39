package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

const readers = 4

// rareCheckpoints lets the WAL reach 40 MiB. Every move waits for a checkpoint, which in a crowd would otherwise come each second.
const rareCheckpoints = "_pragma=wal_autocheckpoint(10000)"

// Open opens a SQLite file, making it or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	lock, err := lockFile(path)
	if err != nil {
		return nil, err
	}
	s := newStore(lock,
		connect(path, 1, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&"+rareCheckpoints),
		connect(path, readers, "_pragma=query_only(1)"))
	if err = migrateSQLite(ctx, s.writer); err == nil {
		err = s.countDowntime(ctx)
	}
	if err == nil {
		err = s.settleID(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func lockFile(database string) (*flock.Flock, error) {
	lock := flock.New(database + ".lock")
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = ErrInUse
	}
	return lock, err
}

func connect(path string, connections int, settings string) *sql.DB {
	source := "file:" + url.PathEscape(path) + "?_pragma=busy_timeout(2000)&" + settings
	db := sql.OpenDB(preparing{source})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func migrateSQLite(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	return migrate(ctx, provider)
}
