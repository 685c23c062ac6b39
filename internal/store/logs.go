package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/table"
)

// Logs is the part of a Store that keeps each table's log. It implements table.Store.
type Logs struct{ store *Store }

// Load returns the entries of a table's log after a sequence number. Their times are moved on by any downtime since
// they were stored.
func (l Logs) Load(ctx context.Context, c code.Code, after int) (log table.Log, err error) {
	log.Code = c
	log.Downtime, err = l.store.Uptime.downtime(ctx)
	if err != nil {
		return log, err
	}
	var last int
	err = l.store.reader.QueryRowContext(ctx,
		`SELECT opened, seq, premove_version, premoves FROM tables WHERE code = $1`, c).
		Scan(millis{&log.Opened}, &last, &log.Premoves.Version, jsonOf(&log.Premoves.List))
	if errors.Is(err, sql.ErrNoRows) {
		return log, table.ErrNoSuchTable
	} else if err != nil || last <= after {
		return log, err
	}
	stored, err := list(ctx, l.store.reader,
		func(e *storedEntry) []any { return []any{&e.Seq, millis{&e.At}, jsonOf(e)} },
		`SELECT seq, at - down + $3, body FROM entries WHERE code = $1 AND seq > $2 ORDER BY seq`,
		c, after, log.Downtime.Milliseconds())
	if err != nil {
		return log, err
	}
	log.Entries, err = l.restoreEntries(ctx, stored)
	if err != nil || !slices.ContainsFunc(log.Entries, func(e table.Entry) bool { return e.Outcome != nil }) {
		return log, err
	}
	ratings, err := list(ctx, l.store.reader,
		func(r *table.RatingChange) []any { return []any{&r.Before, &r.After} },
		`SELECT standing_before, standing_after FROM results WHERE code = $1 AND NOT luck ORDER BY seat`, c)
	if len(ratings) > 0 {
		log.Ratings = ratings
	}
	return log, err
}

// Append stores all the changes or none, and returns the rating changes of a result among them.
func (l Logs) Append(ctx context.Context, changes ...table.Change) (ratings []table.RatingChange, err error) {
	downtime := l.store.Uptime.downtime
	if len(changes) > 0 && changes[0].Entries[0].Seq == 1 {
		downtime = l.store.Uptime.downtimeForNewTable
	}
	down, err := downtime(ctx)
	if err != nil {
		return nil, err
	}
	if l.store.IsPostgres() {
		ratings, err = l.appendPostgres(ctx, changes, down)
		l.store.postgres.heartbeat.recordAppend(err)
		return ratings, err
	}
	err = l.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		ratings, err = applyChanges(ctx, tx, changes, down)
		if err != nil {
			return err
		}
		return l.store.Uptime.writeHeartbeat(ctx, tx)
	})
	return ratings, err
}

func applyChanges(
	ctx context.Context, tx *sql.Tx, changes []table.Change, down time.Duration,
) (ratings []table.RatingChange, err error) {
	var openings openingWriter
	for _, change := range changes {
		err = extendLog(ctx, tx, change, down, &openings)
		if err == nil && change.Relisted {
			err = relist(ctx, tx, change)
		}
		if err == nil && change.Summary.Daily != "" && change.Summary.Outcome != nil {
			err = endRun(ctx, tx, change.Summary, change.Entries[len(change.Entries)-1].At)
		}
		if err == nil && change.Result != nil {
			ratings, err = updateRatings(ctx, tx, change)
		}
		if err != nil {
			return nil, err
		}
	}
	return ratings, nil
}

// extendLog adds a change's entries, and updates the table's row in the index. It returns table.ErrOvertaken unless
// that row is at the sequence number that the entries follow, and has the premoves that the table knew of.
func extendLog(
	ctx context.Context, tx *sql.Tx, change table.Change, down time.Duration, openings *openingWriter,
) error {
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
			`UPDATE tables SET seq = $2, deadline = $3, summary = $4 WHERE code = $1 AND seq = $5 AND premove_version = $6`,
			summary.Code, last, deadline, jsonOf(&summary), follows, change.PremoveVersion)
	}
	if err := requireRow(indexed, err, table.ErrOvertaken); err != nil {
		return err
	}
	for _, entry := range change.Entries {
		body := storedEntry{Entry: entry}
		if entry.Seq == 1 && change.StartsWithLongOpening() {
			body, err = openings.share(ctx, tx, entry)
			if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO entries (code, seq, at, down, body) VALUES ($1, $2, $3, $4, $5)`,
			summary.Code, entry.Seq, entry.At.UnixMilli(), down.Milliseconds(), jsonOf(&body))
		if err != nil {
			return err
		}
	}
	return nil
}

// indexRow returns the sequence number that a change expects in the table's index row, and the sequence number and
// deadline that it leaves there.
func indexRow(change table.Change, down time.Duration) (follows, last int, deadline sql.NullInt64, err error) {
	follows, last = change.Entries[0].Seq-1, change.Entries[len(change.Entries)-1].Seq
	if follows > 0 && change.Downtime != down {
		// There has been an outage since the table read its log, so it must read it again to correct its clocks.
		err = table.ErrOvertaken
	}
	deadline = sql.NullInt64{Int64: change.Deadline.Add(-down).UnixMilli(), Valid: !change.Deadline.IsZero()}
	return follows, last, deadline, err
}

// openTables stores new tables along with whatever else a transaction does.
func (l Logs) openTables(ctx context.Context, tx *sql.Tx, tables []table.Change, down time.Duration) error {
	if _, err := applyChanges(ctx, tx, tables, down); err != nil {
		return err
	}
	if l.store.IsPostgres() {
		return nil // On PostgreSQL, each node writes its heartbeat on a timer.
	}
	return l.store.Uptime.writeHeartbeat(ctx, tx)
}

// relist rewrites the lists that a table is in. An aborted one is in none.
func relist(ctx context.Context, tx *sql.Tx, change table.Change) error {
	summary := change.Summary
	isListed := !summary.Private && summary.Status != table.Finished
	listed := sql.NullString{String: string(summary.Status), Valid: isListed}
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
		_, err := tx.ExecContext(ctx, `
			INSERT INTO members (code, player, game, private, finished, fared, bot_beaten)
			VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			summary.Code, member, summary.Game, summary.Private, finished, resultColumn(summary, member), summary.BotBeaten)
		if err != nil {
			return err
		}
	}
	return nil
}

// resultColumn is a player's result for their record. It is NULL until the game ends, and if they held every seat.
func resultColumn(summary table.Summary, id account.ID) sql.NullString {
	opposed := slices.ContainsFunc(summary.Seats, func(o table.Occupant) bool { return !o.HeldBy(id) })
	return sql.NullString{String: string(summary.ResultFor(id)), Valid: summary.Outcome != nil && opposed}
}

// Due lists the tables whose deadline has come. In a cluster it lists those that are overdue, and gives each to only
// one node.
func (l Logs) Due(ctx context.Context, now time.Time) ([]code.Code, error) {
	down, err := l.store.Uptime.downtime(ctx)
	if err != nil || !l.store.Uptime.Downtime().Since.IsZero() {
		return nil, err
	}
	if l.store.IsPostgres() && l.store.postgres.clustered {
		return l.leaseDue(ctx, now.Add(-down))
	}
	return list(ctx, l.store.reader, oneColumn[code.Code], `SELECT code FROM tables WHERE deadline <= $1`,
		now.Add(-down).UnixMilli())
}

// Downtime is as Uptime gives it.
func (l Logs) Downtime() table.Downtime { return l.store.Uptime.Downtime() }

// headsPerQuery is how many tables one query asks about. A shorter list is padded with repeats, so that there is only
// one statement to prepare.
const headsPerQuery = 250

// Heads returns the sequence number that each of some tables has reached.
func (l Logs) Heads(ctx context.Context, codes []code.Code) (heads []table.Head, err error) {
	placeholders := make([]string, headsPerQuery)
	for i := range placeholders {
		placeholders[i] = fmt.Sprint("$", i+1)
	}
	query := `SELECT code, seq FROM tables WHERE code IN (` + strings.Join(placeholders, ", ") + `)`
	for chunk := range slices.Chunk(codes, headsPerQuery) {
		args := make([]any, headsPerQuery)
		for i := range args {
			args[i] = chunk[i%len(chunk)]
		}
		found, err := list(ctx, l.store.reader, func(h *table.Head) []any { return []any{&h.Code, &h.Seq} }, query, args...)
		if err != nil {
			return nil, err
		}
		heads = append(heads, found...)
	}
	return heads, nil
}
