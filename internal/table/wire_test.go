package table_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"arcade/internal/code"
	"arcade/internal/table"
)

// wire joins halls on fake time, which NATS can't, and loses news when a test says so. The program's own tests use NATS.
type wire struct {
	mu        sync.Mutex
	followers []*follower
}

type follower struct {
	end   *wireEnd
	code  code.Code
	queue chan table.News
}

// wireEnd is one registry's table.Bus.
type wireEnd struct {
	*wire
	cut bool
}

// nodes runs a test with three halls that share a store.
func nodes(t *testing.T, test func(t *testing.T, a, b, c *room)) {
	t.Helper()
	inRoom(t, func(t *testing.T, r *room) {
		r.registry.Close()
		w := new(wire)
		node := func() *room {
			n := &room{t: t, catalog: r.catalog, store: &unsteadyStore{Store: r.store.Store}, bus: &wireEnd{wire: w}}
			config := n.registryConfig()
			config.Bus = n.bus
			n.registry = n.startRegistry(config)
			t.Cleanup(n.registry.Close)
			return n
		}
		test(t, node(), node(), node())
	})
}

// at is the same table on another node.
func (m match) at(node *room) match { return match{node, m.code} }

// kill stops a node without a word to the others.
func (r *room) kill() {
	synctest.Wait()
	r.bus.setCut(true)
	r.registry.Close()
}

// tablesHeard counts the tables that the node follows, once all is quiet.
func (r *room) tablesHeard() int {
	synctest.Wait()
	r.bus.mu.Lock()
	defer r.bus.mu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(r.bus.followers), func(f *follower) bool { return f.end != r.bus }))
}

func (e *wireEnd) setCut(cut bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.cut = cut
}

func (e *wireEnd) Subscribe(c code.Code, hear func(table.News)) func() {
	f := &follower{end: e, code: c, queue: make(chan table.News, 1000)}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.followers = append(e.followers, f)
	go func() {
		for news := range f.queue {
			hear(news)
		}
	}()
	return func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.followers = slices.DeleteFunc(e.followers, func(other *follower) bool { return other == f })
		close(f.queue)
	}
}

func (e *wireEnd) Publish(c code.Code, news table.News) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.send(c, news)
}

func (e *wireEnd) Ask(c code.Code, news table.News) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.cut && !e.send(c, news) {
		e.followers[slices.IndexFunc(e.followers, func(f *follower) bool { return f.end == e && f.code == c })].queue <- table.News{}
	}
	return !e.cut
}

func (e *wireEnd) send(c code.Code, news table.News) (heard bool) {
	for _, f := range e.followers {
		if f.code == c && f.end != e && !f.end.cut && !e.cut {
			f.queue <- news
			heard = true
		}
	}
	return heard
}
