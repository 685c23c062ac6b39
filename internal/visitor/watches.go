package visitor

import (
	"maps"
	"slices"
	"sync"

	"arcade/internal/code"
	"arcade/internal/table"
)

// Watches is the set of tables that one visitor watches. The zero Watches is empty.
type Watches struct {
	changing sync.Mutex // see LockChanges

	mu           sync.Mutex
	knowsRematch map[code.Code]bool // for each table, whether the visitor has heard of its rematch
	finished     []finishedTable    // the oldest first
}

// LockChanges is held while a table is told of a watch or of its end and this set is changed to match, so that the two
// always agree. It may be held while waiting for a table. Reading the set doesn't need it.
func (w *Watches) LockChanges() (unlock func()) {
	w.changing.Lock()
	return w.changing.Unlock
}

// Add adds a table, unless it is there already.
func (w *Watches) Add(s *table.Snapshot) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.knowsRematch == nil {
		w.knowsRematch = map[code.Code]bool{}
	}
	if _, watched := w.knowsRematch[s.Code]; !watched {
		w.knowsRematch[s.Code] = s.Next != ""
	}
}

// Remove reports whether the table was there.
func (w *Watches) Remove(c code.Code) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, watched := w.knowsRematch[c]
	delete(w.knowsRematch, c)
	w.forgetFinished(c)
	return watched
}

// Has reports whether a table is watched.
func (w *Watches) Has(c code.Code) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, watched := w.knowsRematch[c]
	return watched
}

// Len counts the tables.
func (w *Watches) Len() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.knowsRematch)
}

// List lists the tables, in no order.
func (w *Watches) List() []code.Code {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Collect(maps.Keys(w.knowsRematch))
}

// NoteRematch reports true the first time that it is given a snapshot of a watched table that names its rematch.
func (w *Watches) NoteRematch(s *table.Snapshot) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	knows, watched := w.knowsRematch[s.Code]
	isNews := watched && !knows && s.Next != ""
	if isNews {
		w.knowsRematch[s.Code] = true
	}
	return isNews
}
