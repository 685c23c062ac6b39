package table_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"arcade/internal/code"
	"arcade/internal/table"
)

// fakeBus connects registries under fake time, which NATS can't do, and loses messages when a test says so. The tests
// of the whole program use NATS.
type fakeBus struct {
	mu            sync.Mutex
	subscriptions []*subscription
}

type subscription struct {
	client *busClient
	code   code.Code
	queue  chan table.ReplicaMessage
}

// busClient is one registry's table.Bus.
type busClient struct {
	*fakeBus
	disconnected bool
}

// nodes runs a test with three registries that share a store.
func nodes(t *testing.T, test func(t *testing.T, a, b, c *fixture)) {
	t.Helper()
	withFixture(t, func(t *testing.T, r *fixture) {
		r.registry.Close()
		w := new(fakeBus)
		node := func() *fixture {
			n := &fixture{
				t:       t,
				catalog: r.catalog,
				db:      r.db,
				store:   &flakyStore{Logs: r.db.Logs},
				bus:     &busClient{fakeBus: w},
			}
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
func (m match) at(node *fixture) match { return match{node, m.code} }

// kill stops a node without letting the others know.
func (r *fixture) kill() {
	synctest.Wait()
	r.bus.setDisconnected(true)
	r.registry.Close()
}

// subscribedTables counts the tables to which the node is subscribed, once all is quiet.
func (r *fixture) subscribedTables() int {
	synctest.Wait()
	r.bus.mu.Lock()
	defer r.bus.mu.Unlock()
	foreign := func(f *subscription) bool { return f.client != r.bus }
	return len(slices.DeleteFunc(slices.Clone(r.bus.subscriptions), foreign))
}

func (e *busClient) setDisconnected(disconnected bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.disconnected = disconnected
}

func (e *busClient) Subscribe(c code.Code, receive func(table.ReplicaMessage)) func() {
	f := &subscription{client: e, code: c, queue: make(chan table.ReplicaMessage, 1000)}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.subscriptions = append(e.subscriptions, f)
	go func() {
		for message := range f.queue {
			receive(message)
		}
	}()
	return func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.subscriptions = slices.DeleteFunc(e.subscriptions, func(other *subscription) bool { return other == f })
		close(f.queue)
	}
}

func (e *busClient) Publish(c code.Code, message table.ReplicaMessage) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.send(c, message)
}

func (e *busClient) Ask(c code.Code, message table.ReplicaMessage) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.disconnected {
		return false
	}
	delivered := e.send(c, message)
	if !delivered {
		own := slices.IndexFunc(e.subscriptions, func(f *subscription) bool { return f.client == e && f.code == c })
		e.subscriptions[own].queue <- table.ReplicaMessage{}
	}
	return true
}

func (e *busClient) send(c code.Code, message table.ReplicaMessage) (delivered bool) {
	for _, f := range e.subscriptions {
		if f.code == c && f.client != e && !f.client.disconnected && !e.disconnected {
			f.queue <- message
			delivered = true
		}
	}
	return delivered
}
