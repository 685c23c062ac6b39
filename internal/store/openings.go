package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
)

// storedEntry is the JSON in the body column of the entries table.
type storedEntry struct {
	table.Entry
	// SharedOpening is the hash of a row in the openings table, which then stands in for the opening in Setup.
	// A tournament's round would otherwise write the same long opening for each of its tables, and hold up every move.
	SharedOpening string `json:"shared_opening,omitempty"`
}

// openingWriter stores the long openings of one transaction. It remembers the last, which all the tables of a
// tournament's round have in common.
type openingWriter struct {
	moves []game.Move
	hash  string
}

// share stores the opening of a table's first entry by itself, unless it is there already, and returns the entry
// without it.
func (w *openingWriter) share(ctx context.Context, tx *sql.Tx, first table.Entry) (_ storedEntry, err error) {
	setup := *first.Setup
	if !slices.Equal(w.moves, setup.Terms.Opening) {
		var text []byte
		for _, move := range setup.Terms.Opening {
			text = append(append(text, move...), '\n')
		}
		sum := sha256.Sum256(text)
		w.moves, w.hash = setup.Terms.Opening, hex.EncodeToString(sum[:])
		_, err = tx.ExecContext(ctx, `INSERT INTO openings (hash, moves) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
			w.hash, string(text))
	}
	setup.Terms.Opening = nil
	first.Setup = &setup
	return storedEntry{Entry: first, SharedOpening: w.hash}, err
}

// restoreEntries returns stored entries as they were appended.
func (l Logs) restoreEntries(ctx context.Context, stored []storedEntry) ([]table.Entry, error) {
	entries := make([]table.Entry, len(stored))
	for i, entry := range stored {
		entries[i] = entry.Entry
		if entry.SharedOpening == "" {
			continue
		}
		var text string
		err := l.store.reader.QueryRowContext(ctx, `SELECT moves FROM openings WHERE hash = $1`, entry.SharedOpening).
			Scan(&text)
		if err != nil {
			return nil, fmt.Errorf("can't read a table's opening: %w", err)
		}
		opening := make([]game.Move, 0, strings.Count(text, "\n"))
		for line := range strings.Lines(text) {
			opening = append(opening, game.Move(strings.TrimSuffix(line, "\n")))
		}
		entries[i].Setup.Terms.Opening = opening
	}
	return entries, nil
}
