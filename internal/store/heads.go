package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/code"
	"arcade/internal/table"
)

// headsAtOnce is how many tables one query asks about. Fewer are padded, so that there is one statement to prepare.
const headsAtOnce = 250

// Heads returns the sequence number that each of some tables has reached.
func (s *Store) Heads(ctx context.Context, codes []code.Code) (heads []table.Head, err error) {
	places := make([]string, headsAtOnce)
	for i := range places {
		places[i] = fmt.Sprint("$", i+1)
	}
	query := `SELECT code, seq FROM tables WHERE code IN (` + strings.Join(places, ", ") + `)`
	for some := range slices.Chunk(codes, headsAtOnce) {
		args := make([]any, headsAtOnce)
		for i := range args {
			args[i] = some[i%len(some)]
		}
		found, err := list(ctx, s.reader, func(h *table.Head) []any { return []any{&h.Code, &h.Seq} }, query, args...)
		if err != nil {
			return nil, err
		}
		heads = append(heads, found...)
	}
	return heads, nil
}
