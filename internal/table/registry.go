package table

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"arcade/internal/code"
	"arcade/internal/refusal"
)

// ErrShuttingDown refuses a request or an arrival, or ends a visit, because the arcade is stopping.
var ErrShuttingDown = refusal.New(refusal.Unavailable, "The arcade is shutting down. Your games are saved.")

// Config is what tables need from outside.
type Config struct {
	Store   Store
	Games   Games
	Thinker Thinker
	Bus     Bus // nil if no other node shares the store
	Log     *slog.Logger
	// NewRand gives each table its source of randomness.
	NewRand func() *rand.Rand
	// Moved, if set, is told how long each move took from its arrival until it was stored and published.
	Moved func(gameID string, took time.Duration)
}

// Registry holds the tables that are in memory, and loads any other when it is needed.
type Registry struct {
	Config
	ctx         context.Context
	stop        context.CancelFunc
	running     sync.WaitGroup
	subscribers []func(before, after *Snapshot)
	busDown     atomic.Bool
	logLimiter  *rate.Limiter // while the store is down, every table fails once a second
	openings    *openingCache
	listings    *listingCache

	mu     sync.Mutex
	tables map[code.Code]*liveTable
}

// NewRegistry returns a registry that has yet to be started.
func NewRegistry(config Config) *Registry {
	r := &Registry{Config: config, logLimiter: rate.NewLimiter(1, 60), tables: map[code.Code]*liveTable{}}
	r.openings, r.listings = newOpeningCache(), newListingCache()
	r.ctx, r.stop = context.WithCancel(context.Background())
	return r
}

// Subscribe has a function told of each change that this node stores. For a new table, before is nil.
// The function runs on the table's goroutine, so it must not block. Subscribe must be called before Start.
func (r *Registry) Subscribe(changed func(before, after *Snapshot)) {
	r.subscribers = append(r.subscribers, changed)
}

// Start begins to watch for deadlines. The registry then runs until it is closed.
func (r *Registry) Start() { r.running.Go(r.sweep) }

func (r *Registry) notifySubscribers(before, after *Snapshot) {
	for _, changed := range r.subscribers {
		changed(before, after)
	}
}

// Close stops every table and bot. Nothing is lost, since every change is stored before it is acknowledged.
func (r *Registry) Close() {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	r.running.Wait()
}

// Open makes a table.
func (r *Registry) Open(ctx context.Context, setup Setup) (_ *Snapshot, err error) {
	defer r.RecoverPanic(&err)
	g, err := r.Games.Game(setup.Game)
	if err != nil {
		return nil, err
	}
	d, err := openDraft(code.New(), g, setup, time.Now(), r.NewRand(), r.openings)
	if err != nil {
		return nil, err
	}
	if _, err := r.Store.Append(ctx, d.changes()...); err != nil {
		// An append that returns an error may have been stored all the same, so look for it.
		log, loadErr := r.Store.Load(r.ctx, d.Code, 0)
		if loadErr != nil || log.Opened.UnixMilli() != d.Opened.UnixMilli() {
			return nil, r.internalError("store a new table", err)
		}
	}
	r.notifySubscribers(nil, d.Snapshot)
	return r.Get(ctx, d.Code)
}

// OpenAll makes tables under codes that the caller chose. The caller's save function stores them, so that it can store
// its own data in the same transaction.
func (r *Registry) OpenAll(setups map[code.Code]Setup, save func([]Change) error) (err error) {
	defer r.RecoverPanic(&err)
	var drafts []*draft
	var changes []Change
	for c, setup := range setups {
		g, err := r.Games.Game(setup.Game)
		if err != nil {
			return err
		}
		d, err := openDraft(c, g, setup, time.Now(), r.NewRand(), r.openings)
		if err != nil {
			return err
		}
		drafts = append(drafts, d)
		changes = append(changes, d.changes()...)
	}
	if err := save(changes); err != nil {
		return err
	}
	for _, d := range drafts {
		r.notifySubscribers(nil, d.Snapshot)
	}
	return nil
}

// Do performs an operation and returns the table as it then is. If there is no error, the change is stored.
func (r *Registry) Do(ctx context.Context, c code.Code, op Operation) (*Snapshot, error) {
	do := r.timed(op)
	return r.sendRequest(ctx, c, request{isOperation: true, do: func(t *liveTable) error { return t.handle(do) }})
}

// timed returns the request that performs an operation. If that is a player's move, it reports to Moved how long the
// move took, counted from this call so that the wait for the table is included.
func (r *Registry) timed(op Operation) func(*liveTable) error {
	arrived := r.arrivalNow()
	return func(t *liveTable) error {
		var isMove bool
		err := t.perform(func(d *draft) error {
			err := op(d)
			isMove = slices.ContainsFunc(d.entries, func(e Entry) bool { return e.Kind == entryMove && e.Seat >= 0 })
			return err
		}, arrived)
		if err == nil && isMove && r.Moved != nil {
			r.Moved(t.current.Game.Info().ID, time.Since(arrived.at))
		}
		return err
	}
}

// Get returns a table as it is now.
func (r *Registry) Get(ctx context.Context, c code.Code) (*Snapshot, error) {
	return r.sendFresh(ctx, c, noOp)
}

// sendFresh is send, but first brings the table up to date with all that any node has stored.
func (r *Registry) sendFresh(ctx context.Context, c code.Code, do func(*liveTable) error) (*Snapshot, error) {
	return r.send(ctx, c, func(t *liveTable) error {
		t.stale = t.stale || r.Bus != nil
		return t.handle(do)
	})
}

// send runs a function on a table's goroutine.
func (r *Registry) send(ctx context.Context, c code.Code, do func(*liveTable) error) (*Snapshot, error) {
	return r.sendRequest(ctx, c, request{do: do})
}

func (r *Registry) sendRequest(ctx context.Context, c code.Code, req request) (*Snapshot, error) {
	t, err := r.acquire(c, req)
	if err != nil {
		return nil, err
	}
	req.ctx, req.reply = ctx, make(chan reply, 1)
	select {
	case t.requests <- req:
		// The request will now run, so wait for it even if ctx ends. Only the reply says whether it was stored.
		result := <-req.reply
		return result.snapshot, result.err
	case <-ctx.Done():
		r.release(t, req)
		return nil, ctx.Err()
	case <-r.ctx.Done():
		return nil, ErrShuttingDown
	}
}

// acquire finds or starts a table's goroutine, and keeps the table loaded until the matching release.
func (r *Registry) acquire(c code.Code, req request) (*liveTable, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil, ErrShuttingDown
	}
	t, ok := r.tables[c]
	if !ok {
		t = newLiveTable(r, c)
		r.tables[c] = t
		r.running.Go(t.run)
	}
	t.callers++
	if req.isOperation {
		t.operations.Add(1)
	}
	return t, nil
}

func (r *Registry) release(t *liveTable, req request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t.callers--
	if req.isOperation {
		t.operations.Add(-1)
	}
}

// unload takes a table out of memory unless a caller has acquired it, and reports whether it did.
func (r *Registry) unload(t *liveTable) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if t.callers > 0 {
		return false
	}
	delete(r.tables, t.code)
	return true
}

// IsLoaded reports whether a table is in memory, or on its way there.
func (r *Registry) IsLoaded(c code.Code) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.tables[c] != nil
}

// InMemory counts the tables that are loaded.
func (r *Registry) InMemory() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.tables)
}

// RecoverPanic turns a panic in a game's rules into the failure of one request. It must be deferred.
func (r *Registry) RecoverPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = r.internalError("run this game", fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
	}
}

// internalError logs a fault of the server's, and returns the refusal that the player sees in its place. The action
// completes the sentence "The arcade could not ...".
func (r *Registry) internalError(action string, err error) error {
	if r.ctx.Err() != nil {
		return ErrShuttingDown
	}
	// A caller who hangs up is not the server's fault.
	if !errors.Is(err, context.Canceled) && r.logLimiter.Allow() {
		r.Log.Error("could not "+action, "error", err)
	}
	return refusal.New(refusal.Unavailable, "The arcade could not %s. Try again in a moment.", action)
}
