package store

import (
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

func summaryFields(s *table.Summary) []any { return []any{jsonOf(s)} }

// Lists is the part of a Store that lists tables without reading their logs.
type Lists struct{ store *Store }

// Summary is a table's row in the index.
func (l Lists) Summary(ctx context.Context, c code.Code) (summary table.Summary, err error) {
	err = l.store.reader.QueryRowContext(ctx, `SELECT summary FROM tables WHERE code = $1`, c).Scan(jsonOf(&summary))
	return summary, err
}

// PublicTables lists the newest public tables that are waiting, or playing.
func (l Lists) PublicTables(ctx context.Context, status table.Status, limit int) ([]table.Summary, error) {
	return list(ctx, l.store.reader, summaryFields,
		`SELECT summary FROM tables WHERE listed = $1 ORDER BY opened DESC LIMIT $2`, status, limit)
}

// TablesOf lists the unfinished tables at which a player sits, is the host or is invited, the newest first.
func (l Lists) TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error) {
	return list(ctx, l.store.reader, summaryFields,
		`SELECT summary FROM members JOIN tables USING (code) WHERE player = $1 AND finished = 0 ORDER BY opened DESC`, id)
}

// History lists a player's finished games, the latest first. It leaves out private games in which the reader had no
// seat, and has the player's imports only for that player.
func (l Lists) History(ctx context.Context, id, reader account.ID, offset, limit int) ([]table.Summary, error) {
	return list(ctx, l.store.reader, summaryFields, `
		SELECT summary FROM (
			SELECT code, finished FROM members
			WHERE player = $1 AND finished > 0 AND (NOT private OR EXISTS (
				SELECT 1 FROM members AS reader WHERE reader.code = members.code AND reader.player = $2))
			UNION ALL
			SELECT code, imported FROM imports WHERE player = $1 AND player = $2
			ORDER BY finished DESC, code LIMIT $3 OFFSET $4
		) AS page JOIN tables USING (code) ORDER BY finished DESC, code`, id, reader, limit, offset)
}

// FinishedSince lists a player's games that finished after a time, the latest first.
func (l Lists) FinishedSince(ctx context.Context, id account.ID, since time.Time, limit int) ([]table.Summary, error) {
	return list(ctx, l.store.reader, summaryFields, `
		SELECT summary FROM members JOIN tables USING (code) WHERE player = $1 AND finished > $2
		ORDER BY finished DESC, code LIMIT $3`, id, max(since.UnixMilli(), 0), limit)
}
