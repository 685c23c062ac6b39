package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/store"
	"arcade/internal/table"
)

// startingFrom is a new table that starts at once from a long opening.
func startingFrom(c code.Code, opening []game.Move) table.Change {
	opened := change(c, 1)
	opened.Entries[0].Setup = &table.Setup{Game: "chess", Terms: table.Terms{Opening: opening}}
	opened.Entries = append(opened.Entries, table.Entry{Seq: 2, At: time.Now(), Kind: "long_opening"})
	return opened
}

func TestEachTableReadsBackItsOwnLongOpening(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		common := slices.Repeat([]game.Move{"g1f3", "g8f6", "f3g1", "f6g8"}, 20)
		openings := map[code.Code][]game.Move{"A": common, "B": common, "C": common[:60]}
		for c, opening := range openings {
			opened := startingFrom(c, opening)
			must(db.Logs.Append(t.Context(), opened))(t)
			assert.Equal(t, opening, opened.Entries[0].Setup.Terms.Opening, "the caller's entry is left as it was")
		}
		for c, opening := range openings {
			assert.Equal(t, opening, must(db.Logs.Load(t.Context(), c, 0))(t).Entries[0].Setup.Terms.Opening)
		}
	})
}
