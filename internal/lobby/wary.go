package lobby

import (
	"context"

	"arcade/internal/code"
	"arcade/internal/table"
)

// wary is the tables' store. It refuses at once while the database is down, so that their chat goes on.
type wary struct {
	table.Store
	require func() error
}

func (w wary) Load(ctx context.Context, c code.Code, after int) (table.Log, error) {
	if err := w.require(); err != nil {
		return table.Log{}, err
	}
	return w.Store.Load(ctx, c, after)
}

func (w wary) Append(ctx context.Context, changes ...table.Change) ([]table.RatingChange, error) {
	if err := w.require(); err != nil {
		return nil, err
	}
	return w.Store.Append(ctx, changes...)
}
