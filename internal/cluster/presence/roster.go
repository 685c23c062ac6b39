// Package presence knows who is at the arcade, on this node and on any others.
// Package cluster gives its states, invariants and lock order.
package presence

import (
	"container/list"
	"crypto/rand"
	"net/netip"
	"sync"

	"arcade/internal/account"
	"arcade/internal/cluster/bus"
	"arcade/internal/wakeup"
)

// Person is someone as one node knows them.
type Person struct {
	Player   account.Player `json:"player"`
	Networks []netip.Addr   `json:"networks,omitempty"` // from which they are connected; none once they have left
}

// Config is what a roster is made from. Its functions must not block, or call the roster.
type Config struct {
	Bus *bus.Bus
	// Changed is called when the list has changed.
	Changed func()
	// Missed is called when a node has died or one of its updates was lost. Its other messages may have been lost too.
	Missed func()
}

// Roster is the list of who is here.
type Roster struct {
	Config
	node  string // this node's id, which is new at each start
	topic bus.Topic[string, update]
	due   wakeup.Signal // sent when there is something to publish

	mu                sync.RWMutex
	people            map[account.ID]*entry
	guests            map[string]*entry // by name, since guests are not in the store
	arrivals          list.List         // of *entry, the latest first
	peers             map[string]*peer
	unsent            map[account.ID]Person // changes on this node since its last update
	sendFull          bool                  // another node wants this one's full list
	timeoutsSuspended bool
	sent              int // the number of the last update
}

type entry struct {
	player   account.Player
	networks map[string][]netip.Addr // by node
	arrival  *list.Element           // in arrivals
}

// New returns an empty roster. It learns about other nodes while Run is running.
func New(config Config) *Roster {
	return &Roster{
		Config:   config,
		node:     rand.Text(),
		topic:    bus.NewTopic[string, update](config.Bus, "presence"),
		due:      wakeup.New(),
		people:   map[account.ID]*entry{},
		guests:   map[string]*entry{},
		peers:    map[string]*peer{},
		unsent:   map[account.ID]Person{},
		sendFull: true,
	}
}

// Set notes that someone has come to this node, changed, or left it.
func (r *Roster) Set(p Person) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.set(r.node, p)
	if r.Bus != nil {
		r.unsent[p.Player.ID] = p
		r.due.Send()
	}
}

func (r *Roster) set(node string, p Person) {
	defer r.Changed()
	e := r.people[p.Player.ID]
	if e == nil {
		e = &entry{player: p.Player, networks: map[string][]netip.Addr{}}
		e.arrival = r.arrivals.PushFront(e)
		r.people[p.Player.ID] = e
		if p.Player.Guest {
			r.guests[p.Player.Name] = e
		}
	}
	if len(p.Networks) > 0 {
		e.player, e.networks[node] = p.Player, p.Networks
		return
	}
	delete(e.networks, node)
	if len(e.networks) == 0 {
		r.arrivals.Remove(e.arrival)
		delete(r.people, e.player.ID)
		delete(r.guests, e.player.Name)
	}
}

// Latest lists the latest to arrive, up to a limit, and counts everyone.
func (r *Roster) Latest(limit int) (players []account.Player, total int) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	for e := r.arrivals.Front(); e != nil && len(players) < limit; e = e.Next() {
		players = append(players, e.Value.(*entry).player)
	}
	return players, len(r.people)
}

// GuestNamed finds a guest who is here.
func (r *Roster) GuestNamed(name string) (account.Player, bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if e := r.guests[account.Fold(name)]; e != nil {
		return e.player, true
	}
	return account.Player{}, false
}

// Networks lists where someone is connected from. It is empty if they are not here.
func (r *Roster) Networks(id account.ID) (all []netip.Addr) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if e := r.people[id]; e != nil {
		for _, networks := range e.networks {
			all = append(all, networks...)
		}
	}
	return all
}

// Count counts everyone who is here.
func (r *Roster) Count() int {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return len(r.people)
}

// IsOnOtherNode reports whether someone is connected to any node but this one.
func (r *Roster) IsOnOtherNode(id account.ID) bool {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if e := r.people[id]; e != nil {
		for node := range e.networks {
			if node != r.node {
				return true
			}
		}
	}
	return false
}

// Nodes counts the nodes that have been heard from lately, and this one.
func (r *Roster) Nodes() int {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return 1 + len(r.peers)
}
