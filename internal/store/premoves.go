package store

import (
	"context"
	"database/sql"

	"arcade/internal/code"
	"arcade/internal/table"
)

// SavePremoves stores the next version of a table's premoves. It returns table.ErrOvertaken unless the stored version
// is the one before, and the log still ends at seq.
func (l Logs) SavePremoves(ctx context.Context, c code.Code, seq int, premoves table.Premoves) error {
	const update = `UPDATE tables SET premoves = $2, premove_version = $3
		WHERE code = $1 AND seq = $4 AND premove_version = $5`
	args := []any{c, jsonOf(&premoves.List), premoves.Version, seq, premoves.Version - 1}
	if l.store.IsPostgres() {
		// Like an append, this needs only the table's row, so it doesn't wait for the cluster's turn to write.
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		updated, err := l.store.writer.ExecContext(ctx, update, args...)
		return requireRow(updated, err, table.ErrOvertaken)
	}
	return l.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		updated, err := tx.ExecContext(ctx, update, args...)
		return requireRow(updated, err, table.ErrOvertaken)
	})
}
