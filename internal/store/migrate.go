package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// migrationFiles are written for SQLite and are never rolled back. They may use only what postgresMigrations can
// translate.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrate(ctx context.Context, provider *goose.Provider) error {
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return newerSchemaError(stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}

func newerSchemaError(stored, known int64) error {
	return fmt.Errorf("it is from a newer release (schema %d; this one knows up to %d), so upgrade the arcade",
		stored, known)
}

// migratePostgres has connections of its own, since a migration may take longer than a call.
// A node waits up to ten minutes for another that is migrating.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*config)
	defer db.Close()
	migrations, err := postgresMigrations()
	if err != nil {
		return err
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, nil,
		goose.WithGoMigrations(migrations...), goose.WithSessionLocker(locker))
	if err != nil {
		return err
	}
	return migrate(ctx, provider)
}

// postgresMigrations translates the migrations for PostgreSQL. Text is ordered by its bytes, as it is in SQLite,
// whatever the database's locale.
func postgresMigrations() (migrations []*goose.Migration, err error) {
	translate := strings.NewReplacer(" WITHOUT ROWID", "", " TEXT", ` TEXT COLLATE "C"`)
	files, err := migrationFiles.ReadDir("migrations")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		version, err := goose.NumericComponent(file.Name())
		if err != nil {
			return nil, err
		}
		script, err := migrationFiles.ReadFile("migrations/" + file.Name())
		if err != nil {
			return nil, err
		}
		up := func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, translate.Replace(string(script)))
			return err
		}
		migrations = append(migrations, goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil))
	}
	return migrations, nil
}
