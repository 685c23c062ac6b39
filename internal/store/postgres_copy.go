package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
)

// ErrNotEmpty refuses to copy over another arcade.
var ErrNotEmpty = errors.New("it already holds an arcade")

// CopyTo copies the arcade and a host key into an empty PostgreSQL database, and calls copied for each row. The tables
// are made in the transaction that fills them, so a copy that fails leaves nothing behind.
func (s *Source) CopyTo(ctx context.Context, url, hostKey string, copied func()) error {
	server, err := parseURL(url)
	if err != nil {
		return err
	}
	lock := newInstanceLock(server.config, false)
	defer lock.Close()
	return lock.whileHeld(ctx, func(ctx context.Context, config *pgx.ConnConfig) error {
		db := stdlib.OpenDB(*config)
		defer db.Close()
		conn, err := db.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		return transact(ctx, conn, func(tx *sql.Tx) error { return s.fill(ctx, copyTarget{conn, tx}, hostKey, copied) })
	})
}

// copyTarget is the transaction that a copy writes to. It holds the connection too, since database/sql offers COPY only
// through the driver's connection.
type copyTarget struct {
	conn *sql.Conn
	tx   *sql.Tx
}

// fill migrates the target up to the source's version, copies every table, and then runs the remaining migrations.
func (s *Source) fill(ctx context.Context, to copyTarget, hostKey string, copied func()) error {
	var hasSchema bool
	err := to.tx.QueryRowContext(ctx, `SELECT to_regclass($1) IS NOT NULL`, goose.DefaultTablename).Scan(&hasSchema)
	if err != nil {
		return err
	}
	if hasSchema {
		return ErrNotEmpty
	}
	migrations, err := postgresMigrations()
	if err != nil {
		return err
	}
	versions, err := database.NewStore(goose.DialectPostgres, goose.DefaultTablename)
	if err != nil {
		return err
	}
	err = versions.CreateVersionTable(ctx, to.tx)
	if err == nil {
		err = versions.Insert(ctx, to.tx, database.InsertRequest{Version: 0})
	}
	for _, m := range migrations {
		if err == nil {
			err = m.UpFnContext(ctx, to.tx)
		}
		if err == nil {
			err = versions.Insert(ctx, to.tx, database.InsertRequest{Version: m.Version})
		}
		if err == nil && m.Version == s.version {
			err = s.copyTables(ctx, to, copied)
		}
	}
	if err != nil {
		return err
	}
	// The copy will generate an id of its own, so that two copies of one arcade can share a NATS server.
	_, err = to.tx.ExecContext(ctx, `DELETE FROM settled WHERE name IN ($1, $2)`, metadataID, metadataHostKey)
	if err != nil {
		return err
	}
	_, err = to.tx.ExecContext(ctx, `INSERT INTO settled (name, value) VALUES ($1, $2)`, metadataHostKey, hostKey)
	return err
}

func (s *Source) copyTables(ctx context.Context, to copyTarget, copied func()) error {
	for _, table := range s.tables {
		_, err := to.tx.ExecContext(ctx, `DELETE FROM `+quoted(table)) // A migration may have put a row in it.
		if err == nil {
			err = s.stream(ctx, table, copied, func(columns []string, rows pgx.CopyFromSource) error {
				return to.conn.Raw(func(conn any) error {
					_, err := conn.(*stdlib.Conn).Conn().CopyFrom(ctx, pgx.Identifier{table}, columns, rows)
					return err
				})
			})
		}
		if err == nil {
			_, err = to.tx.ExecContext(ctx, `ANALYZE `+quoted(table))
		}
		if err != nil {
			return fmt.Errorf("copying %s: %w", table, err)
		}
	}
	return nil
}
