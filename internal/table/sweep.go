package table

import (
	"errors"
	"time"
)

const sweepEvery = time.Second

// sweep wakes the tables that are not in memory when their deadline comes.
func (h *Registry) sweep() {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for {
		due, err := h.Store.Due(h.ctx, time.Now())
		if h.busDown.Load() {
			err = errors.Join(err, h.poll())
		}
		if err != nil {
			_ = h.failed("look for deadlines", err)
		}
		for _, c := range due {
			if !h.holds(c) || h.Bus != nil { // a copy that nobody is at doesn't hear of new deadlines
				_, _ = h.Get(h.ctx, c) // a table logs its own failures, and a later sweep tries again
			}
		}
		select {
		case <-ticker.C:
		case <-h.ctx.Done():
			return
		}
	}
}
