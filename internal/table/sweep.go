package table

import (
	"errors"
	"maps"
	"slices"
	"time"

	"arcade/internal/code"
)

const sweepInterval = time.Second

// sweep loads tables when their stored deadline comes, until the registry closes.
func (r *Registry) sweep() {
	ticker := time.NewTicker(sweepInterval)
	defer ticker.Stop()
	waker := newWaker(r)
	for {
		due, err := r.Store.Due(r.ctx, time.Now())
		if r.busDown.Load() {
			err = errors.Join(err, r.pollLogs())
		}
		if err != nil {
			_ = r.internalError("look for deadlines", err)
		}
		for _, c := range due {
			// A loaded table has its own timer. But in a cluster an idle replica doesn't hear of new deadlines.
			if !r.IsLoaded(c) || r.Bus != nil {
				waker.wake(c)
			}
		}
		select {
		case <-ticker.C:
		case <-r.ctx.Done():
			return
		}
	}
}

// CatchUp has every loaded table read its log and ask again who is at its other replicas. Call it whenever messages
// may have been lost. While the bus is down nobody counts as absent, and the logs are polled once a second.
func (r *Registry) CatchUp(busDown bool) {
	r.busDown.Store(busDown)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, t := range r.tables {
		t.resync.Send()
	}
}

// pollLogs stands in for a bus that is down. With one query, it finds the loaded tables whose logs have grown.
func (r *Registry) pollLogs() error {
	r.mu.Lock()
	codes := slices.AppendSeq(make([]code.Code, 0, len(r.tables)), maps.Keys(r.tables))
	r.mu.Unlock()
	heads, err := r.Store.Heads(r.ctx, codes)

	r.mu.Lock()
	defer r.mu.Unlock()
	for _, head := range heads {
		if t := r.tables[head.Code]; t != nil && t.seq.Load() < int64(head.Seq) {
			t.resync.Send()
		}
	}
	return err
}
