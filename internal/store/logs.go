package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/table"
)

// Load returns the entries of a table's log after a sequence number, with their times moved on by any downtime since.
func (s *Store) Load(ctx context.Context, c code.Code, after int) (log table.Log, err error) {
	log.Code = c
	if log.Downtime, err = s.downtime(ctx); err != nil {
		return log, err
	}
	if after == 0 {
		err = s.reader.QueryRowContext(ctx, `SELECT opened FROM tables WHERE code = $1`, c).Scan(millis{&log.Opened})
	}
	if errors.Is(err, sql.ErrNoRows) {
		return log, table.ErrNoSuchTable
	} else if err != nil {
		return log, err
	}
	log.Entries, err = list(ctx, s.reader,
		func(e *table.Entry) []any { return []any{&e.Seq, millis{&e.At}, jsonOf(e)} },
		`SELECT seq, at - down + $3, body FROM entries WHERE code = $1 AND seq > $2 ORDER BY seq`, c, after, log.Downtime.Milliseconds())
	if err != nil || !slices.ContainsFunc(log.Entries, func(e table.Entry) bool { return e.Outcome != nil }) {
		return log, err
	}
	ratings, err := list(ctx, s.reader,
		func(r *table.RatingChange) []any { return []any{&r.Before, &r.After} },
		`SELECT standing_before, standing_after FROM results WHERE code = $1 AND NOT luck ORDER BY seat`, c)
	if len(ratings) > 0 {
		log.Ratings = ratings
	}
	return log, err
}

// Append stores all the changes or none, and returns the rating changes of a result among them.
func (s *Store) Append(ctx context.Context, changes ...table.Change) (ratings []table.RatingChange, err error) {
	down, err := s.downtime(ctx)
	if err != nil {
		return nil, err
	}
	if s.IsPostgres() {
		return s.appendRemote(ctx, changes, down)
	}
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if ratings, err = applyChanges(ctx, tx, changes, down); err != nil {
			return err
		}
		return beat(ctx, tx)
	})
	return ratings, err
}

func applyChanges(ctx context.Context, tx *sql.Tx, changes []table.Change, down time.Duration) (ratings []table.RatingChange, err error) {
	for _, change := range changes {
		err = extendLog(ctx, tx, change, down)
		if err == nil && change.Relisted {
			err = relist(ctx, tx, change)
		}
		if err == nil && change.Result != nil {
			ratings, err = countResult(ctx, tx, change)
		}
		if err != nil {
			return nil, err
		}
	}
	return ratings, nil
}

// extendLog moves the index row on only from the sequence number that the entries follow.
func extendLog(ctx context.Context, tx *sql.Tx, change table.Change, down time.Duration) error {
	summary := change.Summary
	follows, last, deadline, err := indexRow(change, down)
	if err != nil {
		return err
	}
	var indexed sql.Result
	if follows == 0 {
		indexed, err = tx.ExecContext(ctx,
			`INSERT INTO tables (code, seq, deadline, summary, opened) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			summary.Code, last, deadline, jsonOf(&summary), summary.Opened.UnixMilli())
	} else {
		indexed, err = tx.ExecContext(ctx,
			`UPDATE tables SET seq = $2, deadline = $3, summary = $4 WHERE code = $1 AND seq = $5`,
			summary.Code, last, deadline, jsonOf(&summary), follows)
	}
	if err := requireRow(indexed, err, table.ErrOvertaken); err != nil {
		return err
	}
	for _, entry := range change.Entries {
		_, err := tx.ExecContext(ctx, `INSERT INTO entries (code, seq, at, down, body) VALUES ($1, $2, $3, $4, $5)`,
			summary.Code, entry.Seq, entry.At.UnixMilli(), down.Milliseconds(), jsonOf(&entry))
		if err != nil {
			return err
		}
	}
	return nil
}

// indexRow is where a change finds a table's row in the index, and how it leaves it.
func indexRow(change table.Change, down time.Duration) (follows, last int, deadline sql.NullInt64, err error) {
	follows, last = change.Entries[0].Seq-1, change.Entries[len(change.Entries)-1].Seq
	if follows > 0 && change.Downtime != down { // its clocks have yet to be refunded
		err = table.ErrOvertaken
	}
	return follows, last, sql.NullInt64{Int64: change.Deadline.Add(-down).UnixMilli(), Valid: !change.Deadline.IsZero()}, err
}

// openTables stores new tables along with whatever else a transaction does.
func (s *Store) openTables(ctx context.Context, tx *sql.Tx, tables []table.Change, down time.Duration) error {
	if _, err := applyChanges(ctx, tx, tables, down); err != nil {
		return err
	}
	if s.IsPostgres() {
		return nil // its nodes beat by themselves
	}
	return beat(ctx, tx)
}

// relist rewrites the lists that a table is in. An aborted one is in none.
func relist(ctx context.Context, tx *sql.Tx, change table.Change) error {
	summary := change.Summary
	listed := sql.NullString{String: string(summary.Status), Valid: !summary.Private && summary.Status != table.Finished}
	if _, err := tx.ExecContext(ctx, `UPDATE tables SET listed = $2 WHERE code = $1`, summary.Code, listed); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM members WHERE code = $1`, summary.Code); err != nil {
		return err
	}
	var finished int64
	if summary.Outcome != nil {
		if summary.Outcome.Reason == game.Aborted {
			return nil
		}
		finished = change.Entries[0].At.UnixMilli()
	}
	for _, member := range summary.Members() {
		_, err := tx.ExecContext(ctx,
			`INSERT INTO members (code, player, game, private, finished, fared) VALUES ($1, $2, $3, $4, $5, $6)`,
			summary.Code, member, summary.Game, summary.Private, finished, fared(summary, member))
		if err != nil {
			return err
		}
	}
	return nil
}

func fared(summary table.Summary, id account.ID) sql.NullString {
	opposed := slices.ContainsFunc(summary.Seats, func(o table.Occupant) bool { return !o.HeldBy(id) })
	return sql.NullString{String: string(summary.Fared(id)), Valid: summary.Outcome != nil && opposed}
}

// requireRow turns a statement that changed nothing into an error.
func requireRow(result sql.Result, err, none error) error {
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return none
}
