package store

import (
	"context"
	"database/sql"
	"hash/crc32"
	"slices"
	"time"

	"arcade/internal/table"
)

// appendRemote takes no lock but the table's row and its players' ratings, so tables don't wait for each other.
func (s *Store) appendRemote(ctx context.Context, changes []table.Change, down time.Duration) (ratings []table.RatingChange, err error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// A caller that hangs up doesn't leave its fate in doubt.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callLimit)
	defer cancel()
	if len(changes) == 1 && onlyExtends(changes[0]) {
		return nil, s.extendAtOnce(ctx, changes[0], down)
	}
	err = transact(ctx, s.writer, func(tx *sql.Tx) error {
		if err := lockRatings(ctx, tx, changes); err != nil {
			return err
		}
		ratings, err = applyChanges(ctx, tx, changes, down)
		return err
	})
	return ratings, err
}

func onlyExtends(change table.Change) bool {
	return change.Entries[0].Seq > 1 && !change.Relisted && change.Result == nil
}

// extendAtOnce is extendLog in one statement, so that an ordinary move is one round trip.
func (s *Store) extendAtOnce(ctx context.Context, change table.Change, down time.Duration) error {
	follows, last, deadline, err := indexRow(change, down)
	if err != nil {
		return err
	}
	var times []int64
	var bodies []asJSON[table.Entry]
	for _, entry := range change.Entries {
		times, bodies = append(times, entry.At.UnixMilli()), append(bodies, jsonOf(&entry))
	}
	added, err := s.writer.ExecContext(ctx, `
		WITH moved AS (UPDATE tables SET seq = $2, deadline = $3, summary = $4 WHERE code = $1 AND seq = $5 RETURNING code)
		INSERT INTO entries (code, seq, at, down, body)
		SELECT code, $5 + nth, at, $6, body FROM moved, unnest($7::BIGINT[], $8::TEXT[]) WITH ORDINALITY AS added (at, body, nth)`,
		change.Summary.Code, last, deadline, jsonOf(&change.Summary), follows, down.Milliseconds(), times, bodies)
	return requireRow(added, err, table.ErrOvertaken)
}

// lockRatings has games that end together take turns at a player whom they share. All lock in one order, so none can deadlock.
func lockRatings(ctx context.Context, tx *sql.Tx, changes []table.Change) error {
	var keys []int32
	for _, change := range changes {
		if change.Result != nil {
			for _, id := range change.Result.Players {
				keys = append(keys, int32(crc32.ChecksumIEEE([]byte(id))))
			}
		}
	}
	if len(keys) == 0 {
		return nil
	}
	slices.Sort(keys)
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, key) FROM unnest($2::INTEGER[]) AS key`, ratingLock, keys)
	return err
}
