package store

import (
	"context"
	"database/sql"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

// Imports is the part of a Store that saves and deletes imported games.
type Imports struct{ store *Store }

// Save stores an imported table as its host's. It reports false, and stores nothing, if they have most already.
func (im Imports) Save(ctx context.Context, imported table.Change, most int) (saved bool, err error) {
	down, err := im.store.Uptime.downtimeForNewTable(ctx)
	if err != nil {
		return false, err
	}
	summary := imported.Summary
	err = im.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var count int
		err := tx.QueryRowContext(ctx, `SELECT count(*) FROM imports WHERE player = $1`, summary.Host.ID).Scan(&count)
		saved = count < most
		if err != nil || !saved {
			return err
		}
		if err := im.store.Logs.openTables(ctx, tx, []table.Change{imported}, down); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO imports (code, player, imported) VALUES ($1, $2, $3)`,
			summary.Code, summary.Host.ID, summary.Opened.UnixMilli())
		return err
	})
	return saved, err
}

// Delete deletes a table that a player imported, with its log and its review. It returns table.ErrNoSuchTable
// for any other table.
func (im Imports) Delete(ctx context.Context, c code.Code, owner account.ID) error {
	return im.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		deleted, err := tx.ExecContext(ctx, `DELETE FROM imports WHERE code = $1 AND player = $2`, c, owner)
		if err := requireRow(deleted, err, table.ErrNoSuchTable); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM entries WHERE code = $1`, c); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM tables WHERE code = $1`, c)
		return err
	})
}
