package presence

import (
	"context"
	"maps"
	"slices"
	"time"
)

const (
	// A node publishes its changes at most once each minInterval. It publishes an update at least once each
	// maxInterval even if nothing has changed, so that the others know that it is alive.
	minInterval, maxInterval = 50 * time.Millisecond, 500 * time.Millisecond
	// peerTimeout is how long a node may be silent before its people are removed.
	peerTimeout = 3 * time.Second
	// peoplePerUpdate keeps an update far under NATS's limit of 1 MiB.
	peoplePerUpdate = 500

	// topicKey is the only key of the topic, since every node receives every update.
	topicKey = "all"
)

// update is what has changed at a node since its last update. Nodes of other releases read its JSON.
type update struct {
	Node     string   `json:"node"`
	Seq      int      `json:"seq"`
	People   []Person `json:"people,omitempty"`
	Full     bool     `json:"afresh,omitempty"`  // the node's full list begins with this update
	WantFull []string `json:"recall,omitempty"`  // the nodes whose full list it asks for
	Leaving  bool     `json:"leaving,omitempty"` // this is the node's last update
}

// peer is what this node knows about another.
type peer struct {
	seq      int
	heard    time.Time // when its last update came
	lastSeen time.Time // as heard, but moved on while silence is not counted
	silent   bool      // for longer than peerTimeout
	synced   bool      // no update has been missed since its full list
}

// Run exchanges updates with the other nodes until the context ends.
func (r *Roster) Run(ctx context.Context) {
	if r.Bus == nil {
		return
	}
	unsubscribe := r.topic.Subscribe(topicKey, r.handleUpdate)
	defer unsubscribe()
	defer r.topic.Publish(topicKey, update{Node: r.node, Leaving: true})
	for ctx.Err() == nil {
		for _, next := range r.takeUpdates() {
			r.topic.Publish(topicKey, next)
		}
		r.dropSilent()
		time.Sleep(minInterval)
		select {
		case <-r.due:
		case <-time.After(maxInterval - minInterval):
		case <-ctx.Done():
		}
	}
}

// SuspendTimeouts stops silent nodes from being dropped, or allows it again. While some node can't reach the bus,
// silence doesn't show that a node has died.
func (r *Roster) SuspendTimeouts(suspend bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timeoutsSuspended = suspend
}

// Node is the id by which the other nodes know this one.
func (r *Roster) Node() string { return r.node }

// HeardSince reports whether an update has come from a node since some time.
func (r *Roster) HeardSince(node string, since time.Time) bool {
	r.mu.RLock()
	defer r.mu.RUnlock()
	other := r.peers[node]
	return other != nil && other.heard.After(since)
}

// takeUpdates returns the updates to publish now. There is always at least one, which shows that this node is alive.
func (r *Roster) takeUpdates() []update {
	r.mu.Lock()
	defer r.mu.Unlock()
	updates := []update{{Full: r.sendFull}}
	for node, other := range r.peers {
		if !other.synced {
			updates[0].WantFull = append(updates[0].WantFull, node)
		}
	}
	people := slices.Collect(maps.Values(r.unsent))
	for e := r.arrivals.Back(); r.sendFull && e != nil; e = e.Prev() {
		if known := e.Value.(*entry); known.networks[r.node] != nil {
			people = append(people, Person{Player: known.player, Networks: known.networks[r.node]})
		}
	}
	for chunk := range slices.Chunk(people, peoplePerUpdate) {
		updates = append(updates, update{People: chunk})
	}
	for i := range updates {
		r.sent++
		updates[i].Node, updates[i].Seq = r.node, r.sent
	}
	r.sendFull = false
	clear(r.unsent)
	return updates
}

func (r *Roster) handleUpdate(u update) {
	r.mu.Lock()
	defer r.mu.Unlock()
	other := r.peers[u.Node]
	switch {
	case u.Leaving:
		r.drop(u.Node)
		return
	case other == nil:
		other = &peer{}
		r.peers[u.Node] = other
		if u.Seq > 1 {
			r.Missed()
		}
	case other.synced && u.Seq != other.seq+1:
		other.synced = false
		r.Missed()
	}
	other.heard = time.Now()
	other.seq, other.lastSeen, other.silent = u.Seq, other.heard, false
	if u.Full && !other.synced {
		r.forgetPeople(u.Node)
		other.synced = true
	}
	for _, p := range u.People {
		r.set(u.Node, p)
	}
	r.sendFull = r.sendFull || slices.Contains(u.WantFull, r.node)
	if r.sendFull || !other.synced {
		r.due.Send()
	}
}

func (r *Roster) dropSilent() {
	busUnreachable := r.Bus.Down()
	if !busUnreachable {
		// A NATS server that hangs makes every node silent, and takes longer than peerTimeout to count as down.
		// So NATS must reply to a flush before any node is dropped.
		anySilent := r.markSilent()
		busUnreachable = anySilent && !r.Bus.Flush()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for node, other := range r.peers {
		if busUnreachable || r.timeoutsSuspended {
			other.lastSeen, other.silent = time.Now(), false
		} else if other.silent {
			r.drop(node)
			r.Missed()
		}
	}
}

// markSilent marks the nodes that have been silent for too long, and reports whether there are any.
func (r *Roster) markSilent() (found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, other := range r.peers {
		other.silent = time.Since(other.lastSeen) > peerTimeout
		found = found || other.silent
	}
	return found
}

func (r *Roster) drop(node string) {
	delete(r.peers, node)
	r.forgetPeople(node)
}

func (r *Roster) forgetPeople(node string) {
	for _, e := range r.people {
		if e.networks[node] != nil {
			r.set(node, Person{Player: e.player})
		}
	}
}
