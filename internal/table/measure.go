package table

import (
	"slices"
	"time"
)

// InMemory counts the tables that are in memory.
func (h *Registry) InMemory() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}

// timed is the request that carries out an action and, if that is a move, reports how long it took from now.
func (h *Registry) timed(action Operation) func(*live) error {
	arrived := time.Now()
	return func(t *live) error {
		var isMove bool
		err := t.act(func(d *draft) error {
			err := action(d)
			isMove = slices.ContainsFunc(d.entries, func(e Entry) bool { return e.Kind == entryMove && e.Seat >= 0 })
			return err
		})
		if err == nil && isMove && h.Moved != nil {
			h.Moved(t.now.Game.Info().ID, time.Since(arrived))
		}
		return err
	}
}
