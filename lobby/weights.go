package lobby

import (
	"context"
	"time"

	"arcade/internal/table"
)

// These say how much work counts as one more request against a player's rate.
const (
	loadedPerRequest   = 100                  // moves and entries of a log that has to be replayed
	thinkingPerRequest = 5 * time.Millisecond // of waiting for a hint
	// abandonedLoadWeight is for a load whose caller hung up, and whose length is therefore not known.
	abandonedLoadWeight = 50
)

// loadWeight is the weight of loading a table. The snapshot is nil if the load failed.
func loadWeight(ctx context.Context, s *table.Snapshot) int {
	switch {
	case s != nil:
		return s.Length() / loadedPerRequest
	case ctx.Err() != nil:
		return abandonedLoadWeight
	default:
		return 0
	}
}

// requestsPerBot is what each bot at a new table counts as, since each will think for up to a second a turn.
const requestsPerBot = 20

// botWeight is how many requests more it counts as to set a table's bots to work.
func botWeight(s *table.Snapshot) (weight int) {
	for _, seat := range s.Seats {
		if seat.Kind == table.Bot {
			weight += requestsPerBot
		}
	}
	return weight
}
