package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"fmt"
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

// shareOpening stores the opening of a table's first entry by itself, unless it is there already, and returns the
// entry without it.
func shareOpening(ctx context.Context, tx *sql.Tx, first table.Entry) (storedEntry, error) {
	var text []byte
	for _, move := range first.Setup.Terms.Opening {
		text = append(append(text, move...), '\n')
	}
	sum := sha256.Sum256(text)
	hash := hex.EncodeToString(sum[:])
	_, err := tx.ExecContext(ctx, `INSERT INTO openings (hash, moves) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
		hash, string(text))
	setup := *first.Setup
	setup.Terms.Opening = nil
	first.Setup = &setup
	return storedEntry{Entry: first, SharedOpening: hash}, err
}

// restoreEntries returns stored entries as they were appended.
func (s *Store) restoreEntries(ctx context.Context, stored []storedEntry) ([]table.Entry, error) {
	entries := make([]table.Entry, len(stored))
	for i, entry := range stored {
		entries[i] = entry.Entry
		if entry.SharedOpening == "" {
			continue
		}
		var text string
		err := s.reader.QueryRowContext(ctx, `SELECT moves FROM openings WHERE hash = $1`, entry.SharedOpening).Scan(&text)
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
