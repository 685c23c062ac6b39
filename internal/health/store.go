package health

import (
	"context"

	"arcade/internal/code"
	"arcade/internal/table"
)

// FailFast wraps the tables' store so that it refuses at once while PostgreSQL is down.
// A table's goroutine is then never stuck waiting, and its chat goes on.
func (m *Monitor) FailFast(db table.Store) table.Store { return failFastStore{Store: db, monitor: m} }

type failFastStore struct {
	table.Store
	monitor *Monitor
}

func (s failFastStore) Load(ctx context.Context, c code.Code, after int) (table.Log, error) {
	if err := s.monitor.RequireDatabase(); err != nil {
		return table.Log{}, err
	}
	return s.Store.Load(ctx, c, after)
}

func (s failFastStore) Append(ctx context.Context, changes ...table.Change) ([]table.RatingChange, error) {
	if err := s.monitor.RequireDatabase(); err != nil {
		return nil, err
	}
	return s.Store.Append(ctx, changes...)
}
