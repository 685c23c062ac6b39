package store

import (
	"context"
	"database/sql"
	"errors"

	"arcade/internal/review"
)

// Reviews is the part of a Store that keeps the analyses of finished games.
type Reviews struct{ store *Store }

// Analysis returns the stored analysis of a game, or nil if there is none.
func (r Reviews) Analysis(ctx context.Context, key review.Key) (*review.Analysis, error) {
	var a review.Analysis
	row := r.store.reader.QueryRowContext(ctx,
		`SELECT engine, evaluations FROM reviews WHERE code = $1 AND retractions = $2`, key.Table, key.Retractions)
	err := row.Scan(&a.Engine, jsonOf(&a.Evaluations))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return &a, err
}

// SaveAnalysis stores a game's analysis. If two nodes have made one, the first stays, so that a review never changes.
// It stores nothing for a table that has been deleted meanwhile.
func (r Reviews) SaveAnalysis(ctx context.Context, key review.Key, a review.Analysis) error {
	return r.store.exec(ctx, `
		INSERT INTO reviews (code, retractions, engine, evaluations)
		SELECT code, CAST($2 AS INTEGER), CAST($3 AS TEXT), CAST($4 AS TEXT) FROM tables WHERE code = $1
		ON CONFLICT (code) DO UPDATE
		SET retractions = excluded.retractions, engine = excluded.engine, evaluations = excluded.evaluations
		WHERE reviews.retractions < excluded.retractions`, key.Table, key.Retractions, a.Engine, jsonOf(&a.Evaluations))
}
