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

// sqliteReaders is how many connections read side by side.
const sqliteReaders = 4

// checkpointPragma lets the WAL reach 40 MiB. Every move waits for a checkpoint, and in a crowd the default would make
// one each second.
const checkpointPragma = "_pragma=wal_autocheckpoint(10000)"

// overwritePragma has what is deleted overwritten with zeros, so that an erased name can't be read from the file.
const overwritePragma = "_pragma=secure_delete(1)"

// flushPragmas make each commit wait for the disk. On macOS a plain fsync leaves the data in the drive's cache, and
// fullfsync flushes that too. Other systems ignore it.
const flushPragmas = "_pragma=synchronous(FULL)&_pragma=fullfsync(1)"

// Open opens a SQLite file, making it or migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	lock, err := lockFile(path)
	if err != nil {
		return nil, err
	}
	const writerSettings = "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)&" +
		flushPragmas + "&" + checkpointPragma + "&" + overwritePragma
	damage := new(damageRecord)
	writer := connectSQLite(path, 1, writerSettings, damage)
	readers := connectSQLite(path, sqliteReaders, "_pragma=query_only(1)", damage)
	s := newStore(lock, writer, readers)
	s.damage = damage
	err = migrateSQLite(ctx, s.writer)
	if err == nil {
		err = s.Uptime.countDowntime(ctx)
	}
	if err == nil {
		err = s.loadID(ctx)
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

func connectSQLite(path string, connections int, settings string, damage *damageRecord) *sql.DB {
	source := "file:" + url.PathEscape(path) + "?_pragma=busy_timeout(2000)&" + settings
	db := sql.OpenDB(cachingConnector{source, damage})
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

// CopySQLite writes a database, as it is at one moment, to a new file. It changes nothing, and doesn't hold up an
// arcade that has the database open.
func CopySQLite(ctx context.Context, from, to string) error {
	db := connectSQLite(from, 1, "mode=ro", new(damageRecord))
	err := requireArcade(ctx, db)
	if err == nil {
		_, err = db.ExecContext(ctx, `VACUUM INTO $1`, to)
	}
	return errors.Join(err, db.Close())
}
