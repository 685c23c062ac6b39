package lobby

import (
	"maps"
	"slices"
	"sync"

	"arcade/internal/refusal"
)

// maxSubjects is the most tournaments that one visit may watch at once.
const maxSubjects = 100

// audience is which visits take an interest in each of some subjects, such as tournaments or players.
type audience[Subject comparable] struct {
	mu       sync.RWMutex
	visits   map[Subject]map[*Visit]bool
	subjects map[*Visit][]Subject
}

func newAudience[Subject comparable]() *audience[Subject] {
	return &audience[Subject]{visits: map[Subject]map[*Visit]bool{}, subjects: map[*Visit][]Subject{}}
}

// add leaves out a visit that takes no news.
func (a *audience[Subject]) add(v *Visit, s Subject) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case v.arrival.Passing || v.ctx.Err() != nil || a.visits[s][v]:
		return nil
	case len(a.subjects[v]) >= maxSubjects:
		return refusal.New(refusal.RateLimited, "One connection can watch %d tournaments. Connect again to watch others.", maxSubjects)
	case a.visits[s] == nil:
		a.visits[s] = map[*Visit]bool{}
	}
	a.visits[s][v], a.subjects[v] = true, append(a.subjects[v], s)
	return nil
}

func (a *audience[Subject]) remove(v *Visit, s Subject) {
	a.removeWhere(v, func(other Subject) bool { return other == s })
}

func (a *audience[Subject]) forget(v *Visit) { a.removeWhere(v, func(Subject) bool { return true }) }

func (a *audience[Subject]) removeWhere(v *Visit, unwanted func(Subject) bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, s := range a.subjects[v] {
		if unwanted(s) {
			if delete(a.visits[s], v); len(a.visits[s]) == 0 {
				delete(a.visits, s)
			}
		}
	}
	if a.subjects[v] = slices.DeleteFunc(a.subjects[v], unwanted); len(a.subjects[v]) == 0 {
		delete(a.subjects, v)
	}
}

func (a *audience[Subject]) of(s Subject) []*Visit {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return slices.Collect(maps.Keys(a.visits[s]))
}
