package store

import (
	"context"
	"database/sql"
	"hash/crc32"
	"slices"
	"time"

	"arcade/internal/table"
)

// appendPostgres locks only the table's row and its players' ratings, so that tables don't wait for each other.
func (l Logs) appendPostgres(
	ctx context.Context, changes []table.Change, down time.Duration,
) (ratings []table.RatingChange, err error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	// An append that has begun runs to its end, so that a caller who hangs up doesn't leave its result in doubt.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
	defer cancel()
	if len(changes) == 1 && onlyExtends(changes[0]) {
		return nil, l.extendInOneStatement(ctx, changes[0], down)
	}
	err = transact(ctx, l.store.writer, func(tx *sql.Tx) error {
		if err := lockRatings(ctx, tx, changes); err != nil {
			return err
		}
		ratings, err = applyChanges(ctx, tx, changes, down)
		return err
	})
	return ratings, err
}

// onlyExtends reports whether a change only adds entries to an existing log, as an ordinary move does.
func onlyExtends(change table.Change) bool {
	return change.Entries[0].Seq > 1 && !change.Relisted && change.Result == nil
}

// extendInOneStatement is extendLog in one statement, so that an ordinary move is one round trip.
func (l Logs) extendInOneStatement(ctx context.Context, change table.Change, down time.Duration) error {
	follows, last, deadline, err := indexRow(change, down)
	if err != nil {
		return err
	}
	var times []int64
	var bodies []asJSON[table.Entry]
	for _, entry := range change.Entries {
		times = append(times, entry.At.UnixMilli())
		bodies = append(bodies, jsonOf(&entry))
	}
	added, err := l.store.writer.ExecContext(ctx, `
		WITH moved AS (
			UPDATE tables SET seq = $2, deadline = $3, summary = $4
			WHERE code = $1 AND seq = $5 AND premove_version = $9 RETURNING code)
		INSERT INTO entries (code, seq, at, down, body)
		SELECT code, $5 + nth, at, $6, body
		FROM moved, unnest($7::BIGINT[], $8::TEXT[]) WITH ORDINALITY AS added (at, body, nth)`,
		change.Summary.Code, last, deadline, jsonOf(&change.Summary), follows, down.Milliseconds(), times, bodies,
		change.PremoveVersion)
	return requireRow(added, err, table.ErrOvertaken)
}

// lockRatings makes two games that end together take turns to update a player who was in both. The locks are taken in
// ascending order, so they can't deadlock.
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
	_, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1, key) FROM unnest($2::INTEGER[]) AS key`,
		ratingLockKey, keys)
	return err
}
