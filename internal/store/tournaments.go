package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
)

// ErrNoSuchTournament says that no tournament has a code.
var ErrNoSuchTournament = refusal.New(refusal.NoSuchTable,
	"There is no tournament with that code. Check it and try again.")

// Tournaments is the part of a Store that keeps tournaments.
type Tournaments struct{ store *Store }

// Get returns the tournament with a code, or ErrNoSuchTournament.
func (ts Tournaments) Get(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	var t tournament.Tournament
	err := ts.store.reader.QueryRowContext(ctx, `SELECT state FROM tournaments WHERE code = $1`, c).Scan(jsonOf(&t))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoSuchTournament
	}
	return &t, err
}

// Refresh is Get for a caller who has an earlier state. If that is still the latest it is returned,
// and the stored one is not read.
func (ts Tournaments) Refresh(ctx context.Context, known *tournament.Tournament) (*tournament.Tournament, error) {
	var seq int
	err := ts.store.reader.QueryRowContext(ctx, `SELECT seq FROM tournaments WHERE code = $1`, known.Code).Scan(&seq)
	if err == nil && seq == known.Seq {
		return known, nil
	}
	return ts.Get(ctx, known.Code)
}

// TournamentChange is all that one change of a tournament stores.
type TournamentChange struct {
	Before, After *tournament.Tournament // Before is nil for a new one
	Tables        []table.Change         // those that it has just opened
	Successor     *tournament.Tournament // the next of its series, if this change has made it
}

// Save stores a change in one transaction. It returns table.ErrOvertaken if the stored tournament is no
// longer the one from before the change.
func (ts Tournaments) Save(ctx context.Context, change TournamentChange) error {
	down, err := ts.store.Uptime.downtimeForNewTable(ctx)
	if err != nil {
		return err
	}
	return ts.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := saveTournament(ctx, tx, change.Before, change.After)
		if err == nil && change.Successor != nil {
			err = saveTournament(ctx, tx, nil, change.Successor)
		}
		if err != nil {
			return err
		}
		return ts.store.Logs.openTables(ctx, tx, change.Tables, down)
	})
}

func saveTournament(ctx context.Context, tx *sql.Tx, before, after *tournament.Tournament) error {
	if err := compareAndSwapTournament(ctx, tx, before, after); err != nil {
		return err
	}
	if err := updateMembers(ctx, tx, before, after); err != nil || after.Status != tournament.Finished {
		return err
	}
	winner := after.Winner()
	for _, standing := range after.Standings() {
		_, err := tx.ExecContext(ctx, `UPDATE tournament_members SET points = $3, won = $4 WHERE code = $1 AND player = $2`,
			after.Code, after.Entrant(standing.Seed).ID, standing.Points, standing.Seed == winner)
		if err != nil {
			return err
		}
	}
	return nil
}

func compareAndSwapTournament(ctx context.Context, tx *sql.Tx, before, after *tournament.Tournament) error {
	summary := storedSummaryOf(after.Summary())
	if before == nil {
		added, err := tx.ExecContext(ctx, `
			INSERT INTO tournaments (code, seq, opened, ended, status, private, summary, state, series)
			VALUES ($1, $2, $3, 0, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			after.Code, after.Seq, after.Opened.UnixMilli(), after.Status, after.Private(), jsonOf(&summary), jsonOf(after),
			after.Schedule.Series.First)
		return requireRow(added, err, table.ErrOvertaken)
	}
	var ended int64
	if after.Status.Over() {
		ended = time.Now().UnixMilli()
	}
	swapped, err := tx.ExecContext(ctx, `
		UPDATE tournaments SET seq = $3, ended = coalesce(nullif(ended, 0), $4), status = $5, summary = $6, state = $7
		WHERE code = $1 AND seq = $2`,
		after.Code, before.Seq, after.Seq, ended, after.Status, jsonOf(&summary), jsonOf(after))
	return requireRow(swapped, err, table.ErrOvertaken)
}

// updateMembers writes only the rows of those who have come or gone, since other writes wait meanwhile.
func updateMembers(ctx context.Context, tx *sql.Tx, before, after *tournament.Tournament) error {
	gone := map[account.ID]bool{}
	if before != nil {
		for _, id := range before.Members() {
			gone[id] = true
		}
	}
	for _, id := range after.Members() {
		if gone[id] {
			delete(gone, id)
			continue
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO tournament_members (code, player, host) VALUES ($1, $2, $3)`,
			after.Code, id, id == after.Host.ID)
		if err != nil {
			return err
		}
	}
	for id := range gone {
		_, err := tx.ExecContext(ctx, `DELETE FROM tournament_members WHERE code = $1 AND player = $2`, after.Code, id)
		if err != nil {
			return err
		}
	}
	return nil
}

// storedSummary is the JSON in the summary column of the tournaments table.
//
// A release 1 node that shares the database shows the sentence in "stage" as it is, so the sentence is still written.
// It is never read back.
type storedSummary struct {
	wording.TournamentSummary
	Round       int  `json:"round,omitempty"` // missing from a row that release 1 wrote
	RoundsAsked int  `json:"rounds_asked,omitempty"`
	LateEntry   bool `json:"late_entry,omitempty"`
}

func storedSummaryOf(s tournament.Summary) storedSummary {
	return storedSummary{
		TournamentSummary: wording.TournamentSummaryOf(s),
		Round:             s.Round,
		RoundsAsked:       s.RoundsAsked,
		LateEntry:         s.TakesEntries && s.Status == tournament.Playing,
	}
}

func (s storedSummary) summary() tournament.Summary {
	return tournament.Summary{
		Code:     s.Code,
		Game:     s.Game,
		Format:   s.Format,
		Name:     s.Name,
		Details:  s.Details,
		Host:     s.Host,
		Status:   s.Status,
		Entrants: s.Entrants,
		Winner:   s.Winner,
		Round:    s.Round,

		RoundsAsked:  s.RoundsAsked,
		Starts:       s.At,
		Weekly:       s.Every != "",
		TakesEntries: s.LateEntry || s.Status == tournament.Waiting,
	}
}

// list runs a query that selects the summary column.
func (ts Tournaments) list(ctx context.Context, query string, args ...any) ([]tournament.Summary, error) {
	rows, err := list(ctx, ts.store.reader, func(row *storedSummary) []any { return []any{jsonOf(row)} }, query, args...)
	if err != nil {
		return nil, err
	}
	summaries := make([]tournament.Summary, len(rows))
	for i, row := range rows {
		summaries[i] = row.summary()
		if row.Status == tournament.Playing && row.Round == 0 {
			// Release 1 wrote this row, so the number of the round is only in the tournament's whole state.
			t, err := ts.Get(ctx, row.Code)
			if err != nil {
				return nil, err
			}
			summaries[i].Round = len(t.Rounds)
		}
	}
	return summaries, nil
}

// Public lists the public tournaments that are not over, the newest first, and then those that have finished
// since a time, the latest first.
func (ts Tournaments) Public(ctx context.Context, since time.Time, limit int) ([]tournament.Summary, error) {
	return ts.list(ctx, `
		SELECT summary FROM tournaments WHERE (ended = 0 OR ended > $1) AND NOT private AND status <> $2
		ORDER BY ended > 0, ended DESC, opened DESC LIMIT $3`, since.UnixMilli(), tournament.Cancelled, limit)
}

// Of is Public for those that a player hosts or has entered, private ones too.
func (ts Tournaments) Of(ctx context.Context, id account.ID, since time.Time) ([]tournament.Summary, error) {
	return ts.list(ctx, `
		SELECT summary FROM tournament_members JOIN tournaments USING (code)
		WHERE player = $1 AND (ended = 0 OR ended > $2) AND status <> $3
		ORDER BY ended > 0, ended DESC, opened DESC`, id, since.UnixMilli(), tournament.Cancelled)
}

// Count counts the unfinished ones that a player hosts, and those that they host or have entered.
func (ts Tournaments) Count(ctx context.Context, id account.ID) (hosted, all int, err error) {
	err = ts.store.reader.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE host), count(*) FROM tournament_members JOIN tournaments USING (code)
		WHERE player = $1 AND ended = 0`, id).Scan(&hosted, &all)
	return hosted, all, err
}

// Unfinished lists the tournaments that wait or are being played.
func (ts Tournaments) Unfinished(ctx context.Context) ([]code.Code, error) {
	return list(ctx, ts.store.reader, oneColumn[code.Code], `SELECT code FROM tournaments WHERE ended = 0`)
}

// SeriesTable adds up the points from the finished tournaments of a weekly series, the best first.
func (ts Tournaments) SeriesTable(
	ctx context.Context, first code.Code, limit int,
) ([]tournament.SeriesStanding, error) {
	fields := func(r *tournament.SeriesStanding) []any { return []any{&r.Name, &r.Points, &r.Played, &r.Won} }
	return list(ctx, ts.store.reader, fields, `
		SELECT name, sum(points) AS total, count(*), count(*) FILTER (WHERE won) AS wins
		FROM tournaments JOIN tournament_members USING (code) JOIN players ON id = player
		WHERE series = $1 AND points IS NOT NULL AND`+inGoodStanding("$2")+`
		GROUP BY name ORDER BY total DESC, wins DESC, name LIMIT $3`, first, time.Now().UnixMilli(), limit)
}
