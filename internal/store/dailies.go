package store

import (
	"context"
	"database/sql"
	"time"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/table"
)

// guestRunDays is how long a guest's runs are kept. It is longer than any can be played.
const guestRunDays = 4

// Dailies is the part of a Store that keeps dailies. The comments of runner.Store say what its methods do.
type Dailies struct{ store *Store }

// Challenge implements runner.Store.
func (d Dailies) Challenge(ctx context.Context, key daily.Key) (*daily.Challenge, error) {
	return challengeOf(ctx, d.store.reader, key)
}

func challengeOf(ctx context.Context, q querier, key daily.Key) (*daily.Challenge, error) {
	return first(list(ctx, q, func(c **daily.Challenge) []any { return []any{jsonOf(c)} },
		`SELECT challenge FROM dailies WHERE game = $1 AND day = $2`, key.Game, key.Date))
}

// SettleChallenge implements runner.Store. As it runs about once a day, it also deletes guests' old runs.
func (d Dailies) SettleChallenge(
	ctx context.Context, key daily.Key, choose func(used map[string]calendar.Date) daily.Challenge,
) (settled daily.Challenge, err error) {
	err = d.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		stored, err := challengeOf(ctx, tx, key)
		if err != nil {
			return err
		}
		if stored != nil {
			settled = *stored
			return nil
		}
		used, err := usedPuzzles(ctx, tx, key.Game)
		if err != nil {
			return err
		}
		settled = choose(used)
		var puzzleID string
		if settled.Puzzle != nil {
			puzzleID = settled.Puzzle.ID()
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO dailies (game, day, puzzle, challenge) VALUES ($1, $2, $3, $4)`,
			key.Game, key.Date, puzzleID, jsonOf(&settled))
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM daily_runs WHERE guest AND day < $1`, key.Date.Add(-guestRunDays))
		return err
	})
	return settled, err
}

func usedPuzzles(ctx context.Context, tx *sql.Tx, gameID string) (map[string]calendar.Date, error) {
	type use struct {
		puzzle string
		date   calendar.Date
	}
	uses, err := list(ctx, tx, func(u *use) []any { return []any{&u.puzzle, &u.date} },
		`SELECT puzzle, max(day) FROM dailies WHERE game = $1 GROUP BY puzzle`, gameID)
	used := make(map[string]calendar.Date, len(uses))
	for _, u := range uses {
		used[u.puzzle] = u.date
	}
	return used, err
}

const runColumns = `player, day, game, status, began, took * 1000000, misses, attempt, code`

func runFields(r *daily.Run) []any {
	return []any{
		&r.Player.ID, &r.Date, &r.Game, &r.Status, millis{&r.Began}, &r.Time, &r.Misses, jsonOf(&r.Attempt), &r.Table,
	}
}

// Runs implements runner.Store.
func (d Dailies) Runs(ctx context.Context, id account.ID, from calendar.Date) ([]daily.Run, error) {
	return list(ctx, d.store.reader, runFields,
		`SELECT `+runColumns+` FROM daily_runs WHERE player = $1 AND day >= $2`, id, from)
}

// BeginRun implements runner.Store.
func (d Dailies) BeginRun(ctx context.Context, run daily.Run, opened []table.Change) error {
	down, err := d.store.Uptime.downtimeForNewTable(ctx)
	if err != nil {
		return err
	}
	return d.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		added, err := tx.ExecContext(ctx, `
			INSERT INTO daily_runs (player, day, game, status, began, took, misses, seq, attempt, code, guest)
			VALUES ($1, $2, $3, $4, $5, 0, 0, 0, $6, $7, $8) ON CONFLICT DO NOTHING`,
			run.Player.ID, run.Date, run.Game, run.Status, run.Began.UnixMilli(), jsonOf(&run.Attempt), run.Table,
			run.Player.Guest)
		if err := requireRow(added, err, puzzle.ErrOvertaken); err != nil {
			return err
		}
		return d.store.Logs.openTables(ctx, tx, opened, down)
	})
}

// SaveRun implements runner.Store.
func (d Dailies) SaveRun(ctx context.Context, run daily.Run) error {
	return d.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		saved, err := tx.ExecContext(ctx, `
			UPDATE daily_runs SET status = $4, took = $5, misses = $6, seq = $7, attempt = $8
			WHERE player = $1 AND day = $2 AND game = $3 AND seq = $9`,
			run.Player.ID, run.Date, run.Game, run.Status, run.Time.Milliseconds(), run.Misses,
			run.Attempt.Seq, jsonOf(run.Attempt), run.Attempt.Seq-1)
		return requireRow(saved, err, puzzle.ErrOvertaken)
	})
}

// endRun gives a run at a deal its result, in the transaction that ends its table.
func endRun(ctx context.Context, tx *sql.Tx, summary table.Summary, at time.Time) error {
	status := puzzle.Failed
	if len(summary.Outcome.Winners) > 0 {
		status = puzzle.Solved
	}
	_, err := tx.ExecContext(ctx, `
		UPDATE daily_runs SET status = $4, misses = $5, took = CASE WHEN began < $6 THEN $6 - began ELSE 0 END
		WHERE day = $1 AND game = $2 AND status = 'open' AND code = $3`,
		summary.Daily, summary.Game, summary.Code, status, summary.Lapses, at.UnixMilli())
	return err
}

// solvedRuns leaves out programs, the banned and the departed, and guests, who have no row among the players.
var solvedRuns = ` FROM daily_runs JOIN players ON id = player
	WHERE day = $1 AND game = $2 AND status = 'solved' AND NOT program AND` + inGoodStanding("$3")

// Leaders implements runner.Store.
func (d Dailies) Leaders(ctx context.Context, key daily.Key, limit int) ([]daily.Run, error) {
	return list(ctx, d.store.reader, func(r *daily.Run) []any { return append(runFields(r), &r.Player.Name) },
		`SELECT `+runColumns+`, name`+solvedRuns+`ORDER BY misses, took, began LIMIT $4`,
		key.Date, key.Game, time.Now().UnixMilli(), limit)
}

// Rank implements runner.Store.
func (d Dailies) Rank(ctx context.Context, run daily.Run) (rank, solvers int, err error) {
	err = d.store.reader.QueryRowContext(ctx,
		`SELECT 1 + count(*) FILTER (WHERE (misses, took, began) < ($4, $5, $6)), count(*)`+solvedRuns,
		run.Date, run.Game, time.Now().UnixMilli(), run.Misses, run.Time.Milliseconds(), run.Began.UnixMilli(),
	).Scan(&rank, &solvers)
	return rank, solvers, err
}

// SolvedDates implements runner.Store.
func (d Dailies) SolvedDates(ctx context.Context, id account.ID) ([]calendar.Date, error) {
	return list(ctx, d.store.reader, oneColumn[calendar.Date],
		`SELECT DISTINCT day FROM daily_runs WHERE player = $1 AND status = 'solved' ORDER BY day DESC`, id)
}

// moveSolitaryPlay gives one account the dailies and puzzle ratings of another, except where it has its own.
func moveSolitaryPlay(ctx context.Context, tx *sql.Tx, into, from account.ID) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE daily_runs SET player = $1 WHERE player = $2
		AND (day, game) NOT IN (SELECT day, game FROM daily_runs WHERE player = $1)`, into, from)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE solver_ratings SET player = $1 WHERE player = $2
		AND game NOT IN (SELECT game FROM solver_ratings WHERE player = $1)`, into, from)
	return err
}
