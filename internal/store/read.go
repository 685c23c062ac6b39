package store

import (
	"context"
	"database/sql"
)

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// list runs a query, and reads each row into the fields of a new T.
func list[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	items := []T{}
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, rows.Err()
}

// whole reads a row of one column into the item itself.
func whole[T any](item *T) []any { return []any{item} }

// reader is a database whose queries for one row have the same time limit as list.
type reader struct{ *sql.DB }

func (r reader) QueryRowContext(ctx context.Context, query string, args ...any) row {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	return row{r.DB.QueryRowContext(ctx, query, args...), cancel}
}

type row struct {
	*sql.Row
	cancel func()
}

func (r row) Scan(fields ...any) error {
	defer r.cancel()
	return r.Row.Scan(fields...)
}
