package httpd

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/lobby"
)

const (
	// maxCursorTables is the most tables that a cursor names, and the most other finished games that a stream makes
	// up for.
	maxCursorTables = 100
	// cursorTTL is how long a token's cursor is kept, for a client that doesn't send Last-Event-ID.
	cursorTTL = 24 * time.Hour
)

// cursor is how far a client has been told of its own tables, so that its next stream can report those that have ended
// since. It is the id of an event, and holds all that any node needs for that.
type cursor struct {
	at time.Time
	// unfinished is needed as well as the time, since a table that is closed or declined is in no player's history.
	unfinished []code.Code
}

// String writes the time in Unix milliseconds and then the codes, with dots between them.
func (c cursor) String() string {
	parts := []string{strconv.FormatInt(c.at.UnixMilli(), 10)}
	for _, unfinished := range c.unfinished {
		parts = append(parts, string(unfinished))
	}
	return strings.Join(parts, ".")
}

var errBadCursor = badRequest("Last-Event-ID must be the id of an event from %s, as it was sent.", eventsPath)

func parseCursor(id string) (cursor, error) {
	parts := strings.Split(id, ".")
	millis, err := strconv.ParseInt(parts[0], 10, 64)
	if err != nil || len(parts) > 1+maxCursorTables {
		return cursor{}, errBadCursor
	}
	c := cursor{at: time.UnixMilli(millis)}
	for _, part := range parts[1:] {
		if len(part) != code.Length {
			return cursor{}, errBadCursor
		}
		c.unfinished = append(c.unfinished, code.Normalize(part))
	}
	return c, nil
}

// after returns the cursor of a player who has been sent some more events.
func (c cursor) after(events []wire.Event, player account.ID) cursor {
	next := cursor{at: time.Now(), unfinished: slices.Clone(c.unfinished)}
	for _, event := range events {
		if event.Table == nil {
			continue
		}
		s := event.Table.Snapshot()
		next.unfinished = slices.DeleteFunc(next.unfinished, func(other code.Code) bool { return other == s.Code })
		isOwn := s.Status != table.Finished && slices.Contains(s.Members(), player)
		if isOwn && len(next.unfinished) < maxCursorTables {
			next.unfinished = append(next.unfinished, s.Code)
		}
	}
	return next
}

// missed returns the tables that have ended, or stopped being the visitor's, since the cursor.
// It is given those that are theirs now.
func (c cursor) missed(ctx context.Context, v *lobby.Visit, current []*table.Snapshot) ([]*table.Snapshot, error) {
	finished, err := v.Stats.FinishedSince(ctx, c.at, maxCursorTables)
	if err != nil {
		return nil, err
	}
	slices.Reverse(finished)
	missed, err := v.Tables.Expand(ctx, finished)
	if err != nil {
		return nil, err
	}
	for _, known := range c.unfinished {
		isKnown := func(s *table.Snapshot) bool { return s.Code == known }
		if slices.ContainsFunc(current, isKnown) || slices.ContainsFunc(missed, isKnown) {
			continue
		}
		s, err := v.Tables.Get(ctx, known) // The client may have made the code up, and Get limits wrong ones.
		switch {
		case refusal.Is(err, refusal.NoSuchTable): // The arcade may have been restored from a backup.
		case err != nil:
			return nil, err
		case !wire.IsMutedChallenge(v, s):
			missed = append(missed, s)
		}
	}
	return missed, nil
}

// cursors remembers how far each token's streams have got on this node. The zero cursors is empty.
type cursors struct {
	mu      sync.Mutex
	byToken map[code.Code]cursor
	pruneAt int // the number of tokens at which to prune next
}

// of returns the cursor from which a request resumes: the one that it names, or else its token's, if there is one.
func (cs *cursors) of(r *http.Request, token code.Code) (_ cursor, found bool, err error) {
	if id := r.Header.Get("Last-Event-ID"); id != "" {
		named, err := parseCursor(id)
		return named, err == nil, err
	}
	cs.mu.Lock()
	defer cs.mu.Unlock()
	kept, found := cs.byToken[token]
	return kept, found && time.Since(kept.at) < cursorTTL, nil
}

func (cs *cursors) save(token code.Code, c cursor) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if cs.byToken == nil {
		cs.byToken = map[code.Code]cursor{}
	}
	cs.byToken[token] = c
	if len(cs.byToken) >= cs.pruneAt { // Waiting until the number has doubled keeps the average cost constant.
		maps.DeleteFunc(cs.byToken, func(_ code.Code, old cursor) bool { return time.Since(old.at) >= cursorTTL })
		cs.pruneAt = 2*len(cs.byToken) + 64
	}
}
