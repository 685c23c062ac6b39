package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"os"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// Source is a SQLite arcade that is open only to be copied. No server can open it meanwhile.
type Source struct {
	Rows int64 // in all its tables

	lock    io.Closer
	db      *sql.DB
	version int64
	tables  []string // in order of creation, so each comes after those that it refers to
}

// OpenSource opens a file that exists, and neither migrates nor changes it.
func OpenSource(ctx context.Context, path string) (*Source, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	lock, err := lockFile(path)
	if err != nil {
		return nil, err
	}
	s := &Source{lock: lock, db: connectSQLite(path, 1, "mode=ro", new(damageRecord))}
	if err := s.inspect(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// requireArcade refuses a database without tables, which is how SQLite reads an empty file.
func requireArcade(ctx context.Context, db *sql.DB) error {
	var hasTables bool
	err := db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sqlite_schema)`).Scan(&hasTables)
	if err == nil && !hasTables {
		return errors.New(`the database is empty; if it should hold games, go back to a backup with "arcade restore"`)
	}
	return err
}

func (s *Source) inspect(ctx context.Context) error {
	if err := requireArcade(ctx, s.db); err != nil {
		return err
	}
	migrations, err := postgresMigrations()
	if err != nil {
		return err
	}
	if err := s.db.QueryRowContext(ctx,
		`SELECT max(version_id) FROM `+goose.DefaultTablename).Scan(&s.version); err != nil {
		return err
	}
	if known := migrations[len(migrations)-1].Version; s.version > known {
		return newerSchemaError(s.version, known)
	}
	s.tables, err = list(ctx, s.db, oneColumn[string],
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> $1 ORDER BY rowid`,
		goose.DefaultTablename)
	if err != nil {
		return err
	}
	for _, table := range s.tables {
		var rows int64
		if err := s.db.QueryRowContext(ctx, `SELECT count(*) FROM `+quoted(table)).Scan(&rows); err != nil {
			return err
		}
		s.Rows += rows
	}
	return nil
}

func quoted(table string) string { return pgx.Identifier{table}.Sanitize() }

// Close lets a server open the file again.
func (s *Source) Close() error { return errors.Join(s.db.Close(), s.lock.Close()) }

// stream reads a table a row at a time, converts the values to PostgreSQL's types, and hands them to a function.
func (s *Source) stream(
	ctx context.Context, table string, copied func(), to func(columns []string, rows pgx.CopyFromSource) error,
) error {
	//nolint:sqlclosecheck // The rows are closed below, but the linter can't see past the closure.
	rows, err := s.db.QueryContext(ctx, `SELECT * FROM `+quoted(table))
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names, values, fields := make([]string, len(columns)), make([]any, len(columns)), make([]any, len(columns))
	for i, column := range columns {
		names[i], fields[i] = column.Name(), &values[i]
	}
	return to(names, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		err := rows.Scan(fields...)
		for i, value := range values {
			if n, isNumber := value.(int64); isNumber && columns[i].DatabaseTypeName() == "BOOLEAN" {
				value = n != 0
			}
			values[i] = escapeForPostgres(value)
		}
		copied()
		return values, err
	}))
}
