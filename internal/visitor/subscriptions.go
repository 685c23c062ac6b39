package visitor

import (
	"maps"
	"slices"
	"sync"
)

// Subscriptions is which visitors take an interest in each of some subjects, such as tournaments or players.
type Subscriptions[Subject comparable] struct {
	limit int // the most subjects for one visitor

	mu       sync.RWMutex
	visitors map[Subject]map[*Visitor]bool
	subjects map[*Visitor][]Subject
}

// NewSubscriptions returns an empty set in which each visitor may have a limited number of subjects.
func NewSubscriptions[Subject comparable](limit int) *Subscriptions[Subject] {
	return &Subscriptions[Subject]{
		limit:    limit,
		visitors: map[Subject]map[*Visitor]bool{},
		subjects: map[*Visitor][]Subject{},
	}
}

// Add reports false if the visitor is at the limit. It leaves out a visitor who takes no news.
func (s *Subscriptions[Subject]) Add(v *Visitor, subject Subject) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case !v.TakesNews() || s.visitors[subject][v]:
		return true
	case len(s.subjects[v]) >= s.limit:
		return false
	case s.visitors[subject] == nil:
		s.visitors[subject] = map[*Visitor]bool{}
	}
	s.visitors[subject][v] = true
	s.subjects[v] = append(s.subjects[v], subject)
	return true
}

// Has reports whether a visitor subscribes to a subject.
func (s *Subscriptions[Subject]) Has(v *Visitor, subject Subject) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.visitors[subject][v]
}

// Remove undoes Add.
func (s *Subscriptions[Subject]) Remove(v *Visitor, subject Subject) {
	s.removeWhere(v, func(other Subject) bool { return other == subject })
}

// RemoveAll removes all of a visitor's subjects.
func (s *Subscriptions[Subject]) RemoveAll(v *Visitor) {
	s.removeWhere(v, func(Subject) bool { return true })
}

func (s *Subscriptions[Subject]) removeWhere(v *Visitor, unwanted func(Subject) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, subject := range s.subjects[v] {
		if !unwanted(subject) {
			continue
		}
		delete(s.visitors[subject], v)
		if len(s.visitors[subject]) == 0 {
			delete(s.visitors, subject)
		}
	}
	s.subjects[v] = slices.DeleteFunc(s.subjects[v], unwanted)
	if len(s.subjects[v]) == 0 {
		delete(s.subjects, v)
	}
}

// To lists the visitors who subscribe to a subject.
func (s *Subscriptions[Subject]) To(subject Subject) []*Visitor {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return slices.Collect(maps.Keys(s.visitors[subject]))
}
