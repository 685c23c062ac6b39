package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// rowsPerSearch is how many tables or tournaments one query searches for a player, so that none takes long.
const rowsPerSearch = 1000

// Erase deletes an account, and every name that it has had, in one transaction. Its games stay, with
// account.FormerName in its seats. A ban or a mute stays too, under the hashes of its keys.
func (a Accounts) Erase(ctx context.Context, p account.Player) error {
	// No index knows of a seat that was given up or a table that was closed, so the logs themselves are searched.
	tables, err := a.search(ctx, p.ID, "tables",
		`SELECT DISTINCT code FROM entries WHERE code > $1 AND code <= $2 AND body LIKE $3`)
	if err != nil {
		return err
	}
	tournaments, err := a.search(ctx, p.ID, "tournaments",
		`SELECT code FROM tournaments WHERE code > $1 AND code <= $2 AND state LIKE $3`)
	if err != nil {
		return err
	}
	down, err := a.store.Uptime.downtimeForNewTable(ctx)
	if err != nil {
		return err
	}
	err = a.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		e := erasure{tx: tx, player: p, down: down, names: map[string]bool{p.Name: true}}
		return e.run(ctx, tables, tournaments)
	})
	if err == nil && !a.store.IsPostgres() {
		// SQLite's write-ahead log still has the old pages. If a reader keeps it from being emptied, they are
		// overwritten in time.
		_, _ = a.store.writer.ExecContext(context.WithoutCancel(ctx), `PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return err
}

// search runs a query for the codes whose text has a player's id, over one range of an SQL table's codes after another.
func (a Accounts) search(ctx context.Context, id account.ID, index, query string) (found []code.Code, err error) {
	for after := code.Code(""); ; {
		codes, err := list(ctx, a.store.reader, oneColumn[code.Code],
			`SELECT code FROM `+index+` WHERE code > $1 ORDER BY code LIMIT $2`, after, rowsPerSearch)
		if err != nil || len(codes) == 0 {
			return found, err
		}
		last := codes[len(codes)-1]
		more, err := list(ctx, a.store.reader, oneColumn[code.Code], query, after, last, "%"+string(id)+"%")
		if err != nil {
			return nil, err
		}
		found, after = append(found, more...), last
	}
}

// erasure is the transaction that erases one account.
type erasure struct {
	tx     *sql.Tx
	player account.Player
	down   time.Duration
	names  map[string]bool // those that the account is found to have had
}

func (e erasure) run(ctx context.Context, tables, tournaments []code.Code) error {
	if err := e.deleteImports(ctx); err != nil {
		return err
	}
	// The player may have sat down or entered since the search.
	err := e.each(ctx, tables, `SELECT code FROM members WHERE player = $1`, e.rewriteTable)
	if err == nil {
		err = e.each(ctx, tournaments, `SELECT code FROM tournament_members WHERE player = $1`, e.rewriteTournament)
	}
	if err == nil {
		err = e.keepSanctions(ctx)
	}
	if err == nil {
		err = e.rewriteInvitations(ctx)
	}
	if err == nil {
		err = addDeparture(ctx, e.tx, e.player.ID, time.Now())
	}
	if err != nil {
		return err
	}
	return e.deleteAccount(ctx)
}

// each calls rewrite once for each code that is known or that a query finds.
func (e erasure) each(
	ctx context.Context, known []code.Code, query string, rewrite func(context.Context, code.Code) error,
) error {
	codes, err := list(ctx, e.tx, oneColumn[code.Code], query, e.player.ID)
	if err != nil {
		return err
	}
	codes = append(codes, known...)
	slices.Sort(codes)
	for _, c := range slices.Compact(codes) {
		if err := rewrite(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

func (e erasure) deleteImports(ctx context.Context) error {
	const imported = ` WHERE code IN (SELECT code FROM imports WHERE player = $1)`
	return execAll(ctx, e.tx, []string{`DELETE FROM entries` + imported, `DELETE FROM tables` + imported}, e.player.ID)
}

// rewriteTable also appends the erasure to the log as a rename. Any node that has the table in memory must read that
// before it can append, so none can write the old name back.
func (e erasure) rewriteTable(ctx context.Context, c code.Code) error {
	type head struct {
		seq     int
		summary table.Summary
	}
	// Updating the row first locks it against appends.
	next, err := first(list(ctx, e.tx, func(h *head) []any { return []any{&h.seq, jsonOf(&h.summary)} },
		`UPDATE tables SET seq = seq + 1 WHERE code = $1 RETURNING seq, summary`, c))
	if err != nil || next.seq == 0 { // With no row, it was an import.
		return err
	}
	if err := e.rewriteEntries(ctx, c); err != nil {
		return err
	}
	rename := table.Erasure(e.player)
	rename.RewriteSummary(&next.summary)
	_, err = e.tx.ExecContext(ctx, `UPDATE tables SET summary = $2 WHERE code = $1`, c, jsonOf(&next.summary))
	if err != nil {
		return err
	}
	_, err = e.tx.ExecContext(ctx, `INSERT INTO entries (code, seq, at, down, body) VALUES ($1, $2, $3, $4, $5)`,
		c, next.seq, time.Now().UnixMilli(), e.down.Milliseconds(), jsonOf(&storedEntry{Entry: rename.Entry()}))
	return err
}

func (e erasure) rewriteEntries(ctx context.Context, c code.Code) error {
	entries, err := list(ctx, e.tx, func(entry *storedEntry) []any { return []any{&entry.Seq, jsonOf(entry)} },
		`SELECT seq, body FROM entries WHERE code = $1 AND body LIKE '%"name"%' ORDER BY seq DESC`, c)
	if err != nil {
		return err
	}
	// Going backwards finds the accounts that were merged into this one before it finds their names.
	renames := []table.Rename{table.Erasure(e.player)}
	for _, entry := range entries {
		if r := entry.Rename; r != nil && r.To.ID == e.player.ID && r.From != r.To.ID {
			renames = append(renames, table.Erasure(account.Player{ID: r.From}))
		}
		if entry.Setup != nil && entry.Setup.Host.ID == e.player.ID {
			e.names[entry.Setup.Host.Name] = true
		}
		for _, rename := range renames {
			rename.RewriteEntry(&entry.Entry)
		}
		_, err := e.tx.ExecContext(ctx, `UPDATE entries SET body = $3 WHERE code = $1 AND seq = $2`,
			c, entry.Seq, jsonOf(&entry))
		if err != nil {
			return err
		}
	}
	return nil
}

func (e erasure) rewriteTournament(ctx context.Context, c code.Code) error {
	var before tournament.Tournament
	err := e.tx.QueryRowContext(ctx, `SELECT state FROM tournaments WHERE code = $1`, c).Scan(jsonOf(&before))
	if err != nil {
		return err
	}
	after := before.Clone()
	after.Erase(e.player.ID)
	after.Seq++
	return compareAndSwapTournament(ctx, e.tx, &before, after)
}

// keepSanctions leaves those that are in force with nothing but the account's id, by which an admin can lift them.
func (e erasure) keepSanctions(ctx context.Context) error {
	id := e.player.ID
	_, err := e.tx.ExecContext(ctx, `DELETE FROM sanctions WHERE player = $1 AND expires BETWEEN 1 AND $2`,
		id, time.Now().UnixMilli())
	if err != nil {
		return err
	}
	_, err = e.tx.ExecContext(ctx, `UPDATE sanctions SET name = $2, reason = '' WHERE player = $1`,
		id, account.Fold(string(id)))
	if err != nil {
		return err
	}
	fingerprints, err := list(ctx, e.tx, oneColumn[string],
		`SELECT fingerprint FROM player_keys WHERE player = $1 AND player IN (SELECT player FROM sanctions)`, id)
	for i := 0; i < len(fingerprints) && err == nil; i++ {
		_, err = e.tx.ExecContext(ctx,
			`INSERT INTO erased_keys (hash, player) VALUES ($1, $2) ON CONFLICT (hash) DO UPDATE SET player = $2`,
			code.Hash(fingerprints[i]), id)
	}
	return err
}

// rewriteInvitations goes by name as well as by id, because release 1 stored only the name of who made one.
func (e erasure) rewriteInvitations(ctx context.Context) error {
	for name := range e.names {
		_, err := e.tx.ExecContext(ctx,
			`UPDATE invitations SET made_by = $3 WHERE made_by_id = $1 OR made_by_id = '' AND made_by = $2`,
			e.player.ID, name, account.FormerName)
		if err != nil {
			return err
		}
	}
	return nil
}

// deleteAccount leaves to the foreign keys whatever has one: keys, tokens, links, settings and puzzles.
func (e erasure) deleteAccount(ctx context.Context) error {
	err := execAll(ctx, e.tx, []string{
		`DELETE FROM mutes WHERE muted = $1`,
		`DELETE FROM barred_networks WHERE player = $1`,
		`DELETE FROM ratings WHERE player = $1`,
		`DELETE FROM daily_runs WHERE player = $1`,
		`DELETE FROM seeks WHERE seat LIKE '%' || $1 || '%'`,
		`UPDATE admin_log SET detail = '' WHERE player = $1 OR admin = $1 AND act = 'say'`,
	}, e.player.ID)
	if err != nil {
		return err
	}
	deleted, err := e.tx.ExecContext(ctx, `DELETE FROM players WHERE id = $1`, e.player.ID)
	return requireRow(deleted, err, refusal.New(refusal.BadRequest, "That account has been erased already."))
}
