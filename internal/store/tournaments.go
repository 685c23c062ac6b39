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

// Tournament returns the tournament with a code, or ErrNoSuchTournament.
func (s *Store) Tournament(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	var t tournament.Tournament
	err := s.reader.QueryRowContext(ctx, `SELECT state FROM tournaments WHERE code = $1`, c).Scan(jsonOf(&t))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoSuchTournament
	}
	return &t, err
}

// RefreshTournament is Tournament for a caller who has an earlier state. If that is still the latest it is returned,
// and the stored one is not read.
func (s *Store) RefreshTournament(ctx context.Context, known *tournament.Tournament) (*tournament.Tournament, error) {
	var seq int
	err := s.reader.QueryRowContext(ctx, `SELECT seq FROM tournaments WHERE code = $1`, known.Code).Scan(&seq)
	if err == nil && seq == known.Seq {
		return known, nil
	}
	return s.Tournament(ctx, known.Code)
}

// SaveTournament stores a tournament and the tables that it has just opened, in one transaction. It returns
// table.ErrOvertaken if the stored tournament is no longer before, which is nil for a new one.
func (s *Store) SaveTournament(
	ctx context.Context, before, after *tournament.Tournament, tables []table.Change,
) error {
	down, err := s.downtimeForNewTable(ctx)
	if err != nil {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := compareAndSwapTournament(ctx, tx, before, after); err != nil {
			return err
		}
		if err := updateMembers(ctx, tx, before, after); err != nil {
			return err
		}
		return s.openTables(ctx, tx, tables, down)
	})
}

func compareAndSwapTournament(ctx context.Context, tx *sql.Tx, before, after *tournament.Tournament) error {
	summary := storedSummaryOf(after.Summary())
	if before == nil {
		added, err := tx.ExecContext(ctx, `
			INSERT INTO tournaments (code, seq, opened, ended, status, private, summary, state)
			VALUES ($1, $2, $3, 0, $4, $5, $6, $7) ON CONFLICT DO NOTHING`,
			after.Code, after.Seq, after.Opened.UnixMilli(), after.Status, after.Private(), jsonOf(&summary), jsonOf(after))
		return requireRow(added, err, table.ErrOvertaken)
	}
	var ended int64
	if after.Status.Over() {
		ended = time.Now().UnixMilli()
	}
	swapped, err := tx.ExecContext(ctx,
		`UPDATE tournaments SET seq = $3, ended = $4, status = $5, summary = $6, state = $7 WHERE code = $1 AND seq = $2`,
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
	Round int `json:"round,omitempty"` // missing from a row that release 1 wrote
}

func storedSummaryOf(s tournament.Summary) storedSummary {
	return storedSummary{TournamentSummary: wording.TournamentSummaryOf(s), Round: s.Round}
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
	}
}

// listTournaments runs a query that selects the summary column.
func (s *Store) listTournaments(ctx context.Context, query string, args ...any) ([]tournament.Summary, error) {
	rows, err := list(ctx, s.reader, func(row *storedSummary) []any { return []any{jsonOf(row)} }, query, args...)
	if err != nil {
		return nil, err
	}
	summaries := make([]tournament.Summary, len(rows))
	for i, row := range rows {
		summaries[i] = row.summary()
		if row.Status == tournament.Playing && row.Round == 0 {
			// Release 1 wrote this row, so the number of the round is only in the tournament's whole state.
			t, err := s.Tournament(ctx, row.Code)
			if err != nil {
				return nil, err
			}
			summaries[i].Round = len(t.Rounds)
		}
	}
	return summaries, nil
}

// PublicTournaments lists the public tournaments that are not over, the newest first, and then those that have finished
// since a time, the latest first.
func (s *Store) PublicTournaments(ctx context.Context, since time.Time, limit int) ([]tournament.Summary, error) {
	return s.listTournaments(ctx, `
		SELECT summary FROM tournaments WHERE (ended = 0 OR ended > $1) AND NOT private AND status <> $2
		ORDER BY ended > 0, ended DESC, opened DESC LIMIT $3`, since.UnixMilli(), tournament.Cancelled, limit)
}

// TournamentsOf is PublicTournaments for those that a player hosts or has entered, private ones too.
func (s *Store) TournamentsOf(ctx context.Context, id account.ID, since time.Time) ([]tournament.Summary, error) {
	return s.listTournaments(ctx, `
		SELECT summary FROM tournament_members JOIN tournaments USING (code)
		WHERE player = $1 AND (ended = 0 OR ended > $2) AND status <> $3
		ORDER BY ended > 0, ended DESC, opened DESC`, id, since.UnixMilli(), tournament.Cancelled)
}

// CountTournaments counts the unfinished ones that a player hosts, and those that they host or have entered.
func (s *Store) CountTournaments(ctx context.Context, id account.ID) (hosted, all int, err error) {
	err = s.reader.QueryRowContext(ctx, `
		SELECT count(*) FILTER (WHERE host), count(*) FROM tournament_members JOIN tournaments USING (code)
		WHERE player = $1 AND ended = 0`, id).Scan(&hosted, &all)
	return hosted, all, err
}

// UnfinishedTournaments lists the tournaments that wait or are being played.
func (s *Store) UnfinishedTournaments(ctx context.Context) ([]code.Code, error) {
	return list(ctx, s.reader, oneColumn[code.Code], `SELECT code FROM tournaments WHERE ended = 0`)
}
