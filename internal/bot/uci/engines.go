// Package uci asks external chess engines for moves and scores. The chess library's own client is not used, because
// it can't time out on an engine that hangs.
package uci

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"arcade/internal/game"
)

const (
	maxThinking = 500 * time.Millisecond
	// An engine is killed if it takes longer than maxStartup to get ready, or overruns its thinking time by maxDelay.
	// One that is merely too slow for a request is left running, and serves the next.
	maxStartup = 20 * time.Second
	maxDelay   = 5 * time.Second
)

// ErrMissing means that the engine's program could not be run.
var ErrMissing = errors.New("the engine can't be started")

var errClosed = errors.New("the engines are closed")

// Request asks for a move.
type Request struct {
	FEN      string
	Moves    []game.Move // played since that position
	Depth    int         // in plies, or 0 for no limit
	Strength float64     // from 0 to 1 across the engine's range of ratings; ignored if it has none
}

// Engines is a bounded pool of processes of one engine, each started when first needed. It is safe for concurrent use.
type Engines struct {
	path  string
	slots chan struct{} // a semaphore with one token for each request in progress
	idle  chan *process // has the capacity of slots, so a send never blocks

	lifetime  context.Context // cancelled by Close
	cancel    context.CancelFunc
	closeOnce sync.Once
}

// New returns a pool of up to limit processes of the program at a path. It starts none yet.
func New(path string, limit int) *Engines {
	lifetime, cancel := context.WithCancel(context.Background())
	return &Engines{
		path:     path,
		slots:    make(chan struct{}, limit),
		idle:     make(chan *process, limit),
		lifetime: lifetime,
		cancel:   cancel,
	}
}

// BestMove returns the engine's move without checking that it is legal. It gives up when the context ends, even while
// it waits for a free process.
func (e *Engines) BestMove(ctx context.Context, r Request) (game.Move, error) {
	return run(ctx, e, func(p *process) (game.Move, error) {
		thinking := maxThinking
		if deadline, ok := ctx.Deadline(); ok {
			thinking = min(thinking, time.Until(deadline)/2)
		}
		return p.bestMove(e.lifetime, r, thinking)
	})
}

// run waits for a free process and has it do a search. It returns as soon as the context ends.
func run[T any](ctx context.Context, e *Engines, search func(*process) (T, error)) (T, error) {
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	select {
	case e.slots <- struct{}{}:
	case <-e.lifetime.Done():
		return none, errClosed
	case <-ctx.Done():
		return none, fmt.Errorf("waiting for a free %s: %w", e.path, ctx.Err())
	}
	var found T // read only after done has been received from
	done := make(chan error, 1)
	go func() {
		defer func() { <-e.slots }()
		done <- e.serve(ctx, func(p *process) (err error) {
			found, err = search(p)
			return err
		})
	}()
	select {
	case err := <-done:
		if err != nil {
			return none, fmt.Errorf("%s: %w", e.path, err)
		}
		return found, nil
	case <-ctx.Done():
		return none, fmt.Errorf("%s: %w", e.path, ctx.Err())
	}
}

// Close ends every process and waits for it.
func (e *Engines) Close() {
	e.closeOnce.Do(func() {
		e.cancel()
		for range cap(e.slots) {
			e.slots <- struct{}{}
		}
		for len(e.idle) > 0 {
			(<-e.idle).kill()
		}
	})
}

// serve runs one search on a process. It carries on after ctx ends, so that the process has finished its reply before
// it is reused.
func (e *Engines) serve(ctx context.Context, search func(*process) error) error {
	p, err := e.acquire()
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		e.idle <- p
		return ctx.Err()
	}
	if err := search(p); err != nil {
		p.kill()
		return err
	}
	e.idle <- p
	return nil
}

// acquire returns an idle process, or else starts one.
func (e *Engines) acquire() (*process, error) {
	select {
	case p := <-e.idle:
		return p, nil
	default:
		return start(e.lifetime, e.path)
	}
}
