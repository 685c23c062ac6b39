// Package presence knows who is at the arcade, on this node and on any others.
package presence

import (
	"container/list"
	"crypto/rand"
	"net/netip"
	"sync"

	"arcade/internal/account"
	"arcade/internal/cluster/bus"
)

// Person is someone as one node knows them.
type Person struct {
	Player   account.Player `json:"player"`
	Networks []netip.Addr   `json:"networks,omitempty"` // from which they are connected; none once they have left
}

// Config is what a roster is made from. Its functions must not block, or call the roster.
type Config struct {
	Bus *bus.Bus
	// Changed is told when the list has changed.
	Changed func()
	// Missed is told when a node has died or some of its news has gone astray, as its news of other things may have.
	Missed func()
}

// Roster is everyone who is here.
type Roster struct {
	Config
	node  string // new at each start
	rolls bus.Topic[string, roll]
	due   chan struct{} // holds a signal while there is something to tell the others

	mu       sync.RWMutex
	people   map[account.ID]*entry
	guests   map[string]*entry // by name, which the store doesn't know
	arrivals list.List         // of *entry, the latest first
	others   map[string]*other
	untold   map[account.ID]Person
	recalled bool // another node wants this one's whole list
	holding  bool
	sent     int
}

type entry struct {
	player   account.Player
	networks map[string][]netip.Addr // by node
	place    *list.Element           // in arrivals
}

// New returns an empty roster, which hears of other nodes while it runs.
func New(config Config) *Roster {
	return &Roster{
		Config: config, node: rand.Text(), rolls: bus.NewTopic[string, roll](config.Bus, "presence"), due: make(chan struct{}, 1),
		people: map[account.ID]*entry{}, guests: map[string]*entry{}, others: map[string]*other{}, untold: map[account.ID]Person{},
		recalled: true,
	}
}

// Set notes that someone has come to this node, changed, or left it.
func (r *Roster) Set(p Person) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.set(r.node, p)
	if r.Bus != nil {
		r.untold[p.Player.ID] = p
		r.hurry()
	}
}

func (r *Roster) set(node string, p Person) {
	defer r.Changed()
	e := r.people[p.Player.ID]
	if e == nil {
		e = &entry{player: p.Player, networks: map[string][]netip.Addr{}}
		r.people[p.Player.ID], e.place = e, r.arrivals.PushFront(e)
		if p.Player.Guest {
			r.guests[p.Player.Name] = e
		}
	}
	if len(p.Networks) > 0 {
		e.player, e.networks[node] = p.Player, p.Networks
	} else if delete(e.networks, node); len(e.networks) == 0 {
		r.arrivals.Remove(e.place)
		delete(r.people, e.player.ID)
		delete(r.guests, e.player.Name)
	}
}

// Latest lists up to so many of the latest to arrive, and counts everyone.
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

// Nodes counts the nodes that have been heard from lately, and this one.
func (r *Roster) Nodes() int {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return 1 + len(r.others)
}
