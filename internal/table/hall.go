package table

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"arcade/internal/code"
	"arcade/internal/refusal"
)

var errClosing = refusal.New(refusal.Unavailable, "The arcade is shutting down. Your games are saved.")

// Config is what tables need from outside.
type Config struct {
	Store   Store
	Games   Games
	Thinker Thinker
	Bus     Bus // nil if no other node shares the store
	Log     *slog.Logger
	// NewRand gives each table its dice.
	NewRand func() *rand.Rand
	// Changed is told of each change that this node stores, from the table's goroutine, so it must not block.
	// For a new table, before is nil.
	Changed func(before, after *Snapshot)
	// Moved, if set, is told how long each move took from its arrival until it was stored and published.
	Moved func(gameID string, took time.Duration)
}

// Hall holds the tables that are in memory, and brings in any other when it is needed.
type Hall struct {
	Config
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
	busDown atomic.Bool
	logged  *rate.Limiter // failures, of which every table has one a second while the store is down

	mu     sync.Mutex
	tables map[code.Code]*live
}

// NewHall starts a hall, which runs until it is closed.
func NewHall(config Config) *Hall {
	h := &Hall{Config: config, logged: rate.NewLimiter(1, 60), tables: map[code.Code]*live{}}
	h.ctx, h.stop = context.WithCancel(context.Background())
	h.running.Go(h.sweep)
	return h
}

// Close stops every table and bot. All that was acknowledged is already stored.
func (h *Hall) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
}

// Open makes a table.
func (h *Hall) Open(ctx context.Context, setup Setup) (_ *Snapshot, err error) {
	defer h.Contain(&err)
	g, err := h.Games.Game(setup.Game)
	if err != nil {
		return nil, err
	}
	d, err := openDraft(code.New(), g, setup, time.Now(), h.NewRand())
	if err != nil {
		return nil, err
	}
	if _, err := h.Store.Append(ctx, d.changes()...); err != nil {
		// The append may have gone through all the same, and only the log can say.
		if log, loadErr := h.Store.Load(h.ctx, d.Code, 0); loadErr != nil || log.Opened.UnixMilli() != d.Opened.UnixMilli() {
			return nil, h.failed("store a new table", err)
		}
	}
	h.Changed(nil, d.Snapshot)
	return h.Get(ctx, d.Code)
}

// Do carries out an action and returns the table as it then is. When it returns with no error, the action is stored.
func (h *Hall) Do(ctx context.Context, c code.Code, action Action) (*Snapshot, error) {
	do := h.timed(action)
	return h.send(ctx, c, func(t *live) error { return t.handle(do) })
}

// Get returns a table as it is now.
func (h *Hall) Get(ctx context.Context, c code.Code) (*Snapshot, error) {
	return h.ask(ctx, c, func(*live) error { return nil })
}

// Peek is Get for lists: it leaves a table that is not in memory out of it, unless its players may be on other nodes.
func (h *Hall) Peek(ctx context.Context, c code.Code) (_ *Snapshot, err error) {
	defer h.Contain(&err)
	if h.holds(c) {
		return h.Get(ctx, c)
	}
	log, err := h.Store.Load(ctx, c, 0)
	if err != nil {
		return nil, err
	}
	s, err := replay(h.Games, log)
	if err == nil && h.Bus != nil && s.Status != Finished {
		return h.Get(ctx, c)
	}
	return s, err
}

// ask runs a function on a table that has all that any node has acknowledged.
func (h *Hall) ask(ctx context.Context, c code.Code, do func(*live) error) (*Snapshot, error) {
	return h.send(ctx, c, func(t *live) error {
		t.behind = t.behind || h.Bus != nil
		return t.handle(do)
	})
}

// send runs a function on a table's goroutine.
func (h *Hall) send(ctx context.Context, c code.Code, do func(*live) error) (*Snapshot, error) {
	t, err := h.enter(c)
	if err != nil {
		return nil, err
	}
	r := request{do: do, reply: make(chan reply, 1)}
	select {
	case t.requests <- r:
		// The table has it now, so only its answer says whether it counted.
		answer := <-r.reply
		return answer.snapshot, answer.err
	case <-ctx.Done():
		h.leave(t)
		return nil, ctx.Err()
	case <-h.ctx.Done():
		return nil, errClosing
	}
}

// enter finds or starts a table's goroutine, which stays until the caller's request has been answered or withdrawn.
func (h *Hall) enter(c code.Code) (*live, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() != nil {
		return nil, errClosing
	}
	t, ok := h.tables[c]
	if !ok {
		t = newLive(h, c)
		h.tables[c] = t
		h.running.Go(t.run)
	}
	t.callers++
	return t, nil
}

func (h *Hall) leave(t *live) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.callers--
}

// release takes a table out of memory, unless a request is on its way.
func (h *Hall) release(t *live) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t.callers > 0 {
		return false
	}
	delete(h.tables, t.code)
	return true
}

func (h *Hall) holds(c code.Code) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[c] != nil
}

// Contain turns a panic in a game's rules into the failure of one request. It must be deferred.
func (h *Hall) Contain(err *error) {
	if cause := recover(); cause != nil {
		*err = h.failed("run this game", fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
	}
}

// failed logs a fault of the server's, and returns what the player is told.
func (h *Hall) failed(deed string, err error) error {
	if h.ctx.Err() != nil {
		return errClosing
	}
	if !errors.Is(err, context.Canceled) && h.logged.Allow() { // a caller who hangs up is no fault
		h.Log.Error("could not "+deed, "error", err)
	}
	return refusal.New(refusal.Unavailable, "The arcade could not %s. Try again in a moment.", deed)
}
