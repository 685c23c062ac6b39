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
	// Moved, if set, is told how long each move took from its arrival until it was stored and published.
	Moved func(gameID string, took time.Duration)
}

// Registry holds the tables that are in memory, and brings in any other when it is needed.
type Registry struct {
	Config
	ctx         context.Context
	stop        context.CancelFunc
	running     sync.WaitGroup
	subscribers []func(before, after *Snapshot)
	busDown     atomic.Bool
	logged      *rate.Limiter // failures, of which every table has one a second while the store is down

	mu     sync.Mutex
	tables map[code.Code]*live
}

// NewRegistry returns a registry that has yet to be started.
func NewRegistry(config Config) *Registry {
	h := &Registry{Config: config, logged: rate.NewLimiter(1, 60), tables: map[code.Code]*live{}}
	h.ctx, h.stop = context.WithCancel(context.Background())
	return h
}

// Subscribe has a function told of each change that this node stores. For a new table, before is nil.
// The function runs on the table's goroutine, so it must not block. Subscribe must be called before Start.
func (h *Registry) Subscribe(changed func(before, after *Snapshot)) {
	h.subscribers = append(h.subscribers, changed)
}

// Start begins to watch for deadlines. The registry then runs until it is closed.
func (h *Registry) Start() { h.running.Go(h.sweep) }

func (h *Registry) notifySubscribers(before, after *Snapshot) {
	for _, changed := range h.subscribers {
		changed(before, after)
	}
}

// Close stops every table and bot. All that was acknowledged is already stored.
func (h *Registry) Close() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
}

// Open makes a table.
func (h *Registry) Open(ctx context.Context, setup Setup) (_ *Snapshot, err error) {
	defer h.RecoverPanic(&err)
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
	h.notifySubscribers(nil, d.Snapshot)
	return h.Get(ctx, d.Code)
}

// Do carries out an action and returns the table as it then is. When it returns with no error, the action is stored.
func (h *Registry) Do(ctx context.Context, c code.Code, action Operation) (*Snapshot, error) {
	do := h.timed(action)
	return h.send(ctx, c, func(t *live) error { return t.handle(do) })
}

// Get returns a table as it is now.
func (h *Registry) Get(ctx context.Context, c code.Code) (*Snapshot, error) {
	return h.ask(ctx, c, func(*live) error { return nil })
}

// Peek is Get for lists: it leaves a table that is not in memory out of it, unless its players may be on other nodes.
func (h *Registry) Peek(ctx context.Context, c code.Code) (_ *Snapshot, err error) {
	defer h.RecoverPanic(&err)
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
func (h *Registry) ask(ctx context.Context, c code.Code, do func(*live) error) (*Snapshot, error) {
	return h.send(ctx, c, func(t *live) error {
		t.behind = t.behind || h.Bus != nil
		return t.handle(do)
	})
}

// send runs a function on a table's goroutine.
func (h *Registry) send(ctx context.Context, c code.Code, do func(*live) error) (*Snapshot, error) {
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
func (h *Registry) enter(c code.Code) (*live, error) {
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

func (h *Registry) leave(t *live) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.callers--
}

// release takes a table out of memory, unless a request is on its way.
func (h *Registry) release(t *live) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t.callers > 0 {
		return false
	}
	delete(h.tables, t.code)
	return true
}

func (h *Registry) holds(c code.Code) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[c] != nil
}

// RecoverPanic turns a panic in a game's rules into the failure of one request. It must be deferred.
func (h *Registry) RecoverPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = h.failed("run this game", fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
	}
}

// failed logs a fault of the server's, and returns what the player is told.
func (h *Registry) failed(deed string, err error) error {
	if h.ctx.Err() != nil {
		return errClosing
	}
	if !errors.Is(err, context.Canceled) && h.logged.Allow() { // a caller who hangs up is no fault
		h.Log.Error("could not "+deed, "error", err)
	}
	return refusal.New(refusal.Unavailable, "The arcade could not %s. Try again in a moment.", deed)
}
