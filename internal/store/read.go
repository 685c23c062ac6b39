package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"
)

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// list runs a query, and reads each row into the fields of a new T.
func list[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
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

// first returns the first item that list found, or the zero value.
func first[T any](items []T, err error) (item T, _ error) {
	if len(items) > 0 {
		item = items[0]
	}
	return item, err
}

// oneColumn reads a row of one column into the item itself.
func oneColumn[T any](item *T) []any { return []any{item} }

// reader is a database whose queries for one row have the same time limit as list.
type reader struct{ *sql.DB }

func (r reader) QueryRowContext(ctx context.Context, query string, args ...any) row {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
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

// asJSON reads and writes a value as a column of JSON text.
type asJSON[T any] struct{ value *T }

func jsonOf[T any](value *T) asJSON[T] { return asJSON[T]{value} }

func (j asJSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j asJSON[T]) Scan(column any) error {
	var text sql.Null[[]byte]
	if err := text.Scan(column); err != nil {
		return err
	}
	return json.Unmarshal(text.V, j.value)
}

// millis reads a column of Unix milliseconds, in UTC so that no reply depends on the server's time zone.
type millis struct{ time *time.Time }

func (m millis) Scan(column any) error {
	var n sql.NullInt64
	err := n.Scan(column)
	*m.time = time.UnixMilli(n.Int64).UTC()
	return err
}

// optionalMillis is millis for a column in which 0 is no time.
type optionalMillis struct{ time *time.Time }

func (m optionalMillis) Value() (driver.Value, error) {
	if m.time.IsZero() {
		return int64(0), nil
	}
	return m.time.UnixMilli(), nil
}

func (m optionalMillis) Scan(column any) error {
	err := millis(m).Scan(column)
	if m.time.UnixMilli() == 0 {
		*m.time = time.Time{}
	}
	return err
}
