package lobby

import (
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"arcade/internal/account"
	"arcade/internal/cluster/presence"
)

// self is a player as their own screens know them. It never changes: a person gets a new one.
type self struct {
	player   account.Player
	settings account.Settings
	muted    []account.Player
}

// person is a player who is on this node, on one connection or several.
type person struct {
	self atomic.Pointer[self]
	// busy is held while they change their account or take on a table, so that their connections can't race past a limit.
	busy sync.Mutex

	visits      []*Visit // guarded by crowd.mu
	stopLetters func()
}

// crowd is who is on this node. It keeps the roster, which is of the whole arcade, told.
type crowd struct {
	roster     *presence.Roster
	getLetters func(account.ID) (stop func())

	mu     sync.RWMutex
	people map[account.ID]*person
	closed bool
}

// add reports false once the lobby has closed.
func (c *crowd) add(v *Visit, me self) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return false
	}
	p := c.people[me.player.ID]
	if p == nil {
		p = &person{stopLetters: c.getLetters(me.player.ID)}
		p.self.Store(&me)
		c.people[me.player.ID] = p
	}
	v.person, p.visits = p, append(p.visits, v)
	c.list(p)
	return true
}

func (c *crowd) remove(v *Visit) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := v.person
	i := slices.Index(p.visits, v)
	if i < 0 {
		return
	}
	if p.visits = slices.Delete(p.visits, i, i+1); len(p.visits) == 0 {
		p.stopLetters()
		delete(c.people, v.Player().ID)
	}
	c.list(p)
}

// become gives a person a new self. The caller holds busy.
func (c *crowd) become(p *person, me self) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if before := p.self.Swap(&me); before.player != me.player && len(p.visits) > 0 {
		c.list(p)
	}
}

func (c *crowd) list(p *person) {
	var networks []netip.Addr
	for _, v := range p.visits {
		if !slices.Contains(networks, v.network()) {
			networks = append(networks, v.network())
		}
	}
	c.roster.Set(presence.Person{Player: p.self.Load().player, Networks: networks})
}

// close lets nobody else in, and returns every visit.
func (c *crowd) close() []*Visit {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	return c.visits()
}

func (c *crowd) visits() (all []*Visit) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	for _, p := range c.people {
		all = append(all, p.visits...)
	}
	return all
}

func (c *crowd) visitsOf(id account.ID) []*Visit {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if p := c.people[id]; p != nil {
		return slices.Clone(p.visits)
	}
	return nil
}

func (c *crowd) size() int {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return len(c.people)
}
