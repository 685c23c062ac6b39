package table

import (
	"sync"

	"arcade/internal/code"
)

// concurrentWakes is how many tables the sweep loads at once, so that a restart doesn't swamp the database.
const concurrentWakes = 16

// waker loads tables in the background, so that a long log holds up neither the sweep nor the other tables.
type waker struct {
	registry *Registry
	slots    chan struct{}
	waking   sync.Map // the set of codes that are being loaded, or are waiting for a slot
}

func newWaker(r *Registry) *waker {
	return &waker{registry: r, slots: make(chan struct{}, concurrentWakes)}
}

// wake has a table brought up to date, unless that is already under way. It returns at once.
func (w *waker) wake(c code.Code) {
	_, underWay := w.waking.LoadOrStore(c, struct{}{})
	if underWay {
		return
	}
	r := w.registry
	r.running.Go(func() {
		defer w.waking.Delete(c)
		w.slots <- struct{}{}
		defer func() { <-w.slots }()
		_, _ = r.Get(r.ctx, c) // A table logs its own failures, and a later sweep tries again.
	})
}
