package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync/atomic"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrDamaged is in every error that is caused by a corrupt SQLite file.
var ErrDamaged = errors.New(`the database is damaged, so go back to a backup with "arcade restore"`)

// damageRecord remembers that a SQLite file was found to be corrupt. Most queries miss the bad pages, so one that
// succeeds later doesn't show that the file is whole.
type damageRecord struct{ first atomic.Pointer[error] }

// note records an error that shows corruption, and adds ErrDamaged to it. It returns any other as it is.
func (d *damageRecord) note(err error) error {
	if code := sqliteCode(err); code != sqlite3.SQLITE_CORRUPT && code != sqlite3.SQLITE_NOTADB {
		return err
	}
	return d.record(err)
}

func (d *damageRecord) record(cause error) error {
	err := fmt.Errorf("%w: %w", ErrDamaged, cause)
	d.first.CompareAndSwap(nil, &err)
	return err
}

// sqliteRows is the part of the driver's unexported type that the store uses.
type sqliteRows interface {
	driver.RowsColumnTypeDatabaseTypeName
}

// watchedRows notes any damage that a query comes to after its first row.
type watchedRows struct {
	sqliteRows
	damage *damageRecord
}

func (r watchedRows) Next(values []driver.Value) error {
	return r.damage.note(r.sqliteRows.Next(values))
}

// Damage returns the first sign of corruption since the database was opened, or nil.
func (s *Store) Damage() error {
	if err := s.damage.first.Load(); err != nil {
		return *err
	}
	return nil
}

// FindDamage reads every page of a SQLite database, which takes time in proportion to its size but holds up no write.
// Damage reports what it finds from then on. On PostgreSQL it does nothing.
func (s *Store) FindDamage(ctx context.Context) error {
	if s.IsPostgres() {
		return nil
	}
	var finding string
	err := s.reader.DB.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&finding) // This one has no time limit.
	if err != nil || finding == "ok" {
		return err
	}
	return s.damage.record(fmt.Errorf("SQLite's check says %q", finding))
}

// sqliteCode returns the primary result code of an error, or SQLITE_OK if the error is not from SQLite.
func sqliteCode(err error) int {
	const primaryCode = 0xff // The higher bits only give details.
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & primaryCode
	}
	return sqlite3.SQLITE_OK
}
