package table

import (
	"cmp"
	"context"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"arcade/internal/code"
	"arcade/internal/game"
)

// listingsKept is how many tables are remembered for lists. Each takes a few KiB, however long its game is.
const listingsKept = 2000

// listingCache holds tables that are not loaded, without their history, so that lists don't replay their logs.
type listingCache = lru.Cache[code.Code, *Snapshot]

func newListingCache() *listingCache {
	cache, _ := lru.New[code.Code, *Snapshot](listingsKept) // This fails only for a size below 1.
	return cache
}

// Peek is Get for lists: it reads a table that is not in memory without keeping it there. Such a snapshot has the
// position, the last move and the CaptionCount, but not the Captions, the Story or the earlier moves. The exception is
// an unfinished table in a cluster, which has to be loaded to learn who is at it on other nodes.
func (r *Registry) Peek(ctx context.Context, c code.Code) (*Snapshot, error) {
	var listed *Snapshot
	// This runs on the table's goroutine so that, of many lists that want it at once, only the first replays it.
	loaded, err := r.send(ctx, c, func(t *liveTable) (err error) {
		defer r.RecoverPanic(&err)
		if t.current == nil {
			listed, err = r.readListing(ctx, c)
			if err != nil || r.Bus == nil || listed.Status == Finished {
				return err
			}
			listed = nil
		}
		t.stale = t.stale || r.Bus != nil
		return t.handle(noOp)
	})
	return cmp.Or(listed, loaded), err
}

// readListing returns a table without its history. It replays the log only if that has changed since it last did.
func (r *Registry) readListing(ctx context.Context, c code.Code) (*Snapshot, error) {
	if known, ok := r.listings.Get(c); ok {
		added, err := r.Store.Load(ctx, c, known.Seq)
		if err != nil {
			return nil, err
		}
		if len(added.Entries) == 0 {
			listed := known.clone()
			listed.skipDowntime(added.Downtime)
			listed.premoves = added.Premoves
			return listed, nil
		}
	}
	s, _, err := r.replay(ctx, c)
	if err != nil {
		return nil, err
	}
	listed := s.withoutHistory()
	r.listings.Add(c, listed)
	return listed, nil
}

// rememberIfLong keeps the listing of a table that is leaving memory, if a list would be slow to replay it.
func (r *Registry) rememberIfLong(s *Snapshot) {
	const long = 200
	if s != nil && s.Length() > long {
		r.listings.Add(s.Code, s.withoutHistory())
	}
}

// withoutHistory returns a table as it looks with nobody there, less all that grows with the length of its game.
func (s *Snapshot) withoutHistory() *Snapshot {
	listed := s.clone()
	listed.captionsOmitted = len(s.Captions)
	listed.Captions, listed.Story, listed.Terms.Opening = nil, nil, nil
	listed.history = history{steps: s.lastVisibleSteps()}
	listed.Chat, listed.Watchers, listed.stoppedAt = Chat{}, 0, time.Time{}
	for i := range listed.Seats {
		seat := &listed.Seats[i]
		seat.Online, seat.awaySince = seat.Kind == Bot, time.Time{}
	}
	return listed
}

// lastVisibleSteps lists, in order, the last move that each viewer may see.
func (s *Snapshot) lastVisibleSteps() []step {
	viewers := append(s.seatsWhere(func(Seat) bool { return true }), game.Watcher)
	var kept []step
	for i := len(s.steps) - 1; i >= 0 && len(viewers) > 0; i-- {
		before := len(viewers)
		viewers = slices.DeleteFunc(viewers, func(viewer game.Seat) bool {
			_, visible := s.SeenBy(viewer).visibleMove(s.steps[i])
			return visible
		})
		if len(viewers) < before {
			kept = append(kept, s.steps[i])
		}
	}
	slices.Reverse(kept)
	return kept
}
