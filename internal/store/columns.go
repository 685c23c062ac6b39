package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"
)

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
