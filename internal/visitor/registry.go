package visitor

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/account"
	"arcade/internal/cluster/presence"
	"arcade/internal/notify"
)

// onlinePlayer is a player who is on this node, on one connection or several.
type onlinePlayer struct {
	state atomic.Pointer[State]
	mu    sync.Mutex // see Visitor.LockPlayer

	// The registry's lock guards these.
	visitors      []*Visitor
	stopListening func()
}

// Registry is who is on this node. It keeps the roster, which covers all nodes, up to date.
type Registry struct {
	roster *presence.Roster
	hub    *notify.Hub

	mu      sync.RWMutex
	players map[account.ID]*onlinePlayer
	closed  bool
}

// NewRegistry returns an empty registry.
func NewRegistry(roster *presence.Roster, hub *notify.Hub) *Registry {
	r := &Registry{roster: roster, hub: hub, players: map[account.ID]*onlinePlayer{}}
	hub.SubscribeToCluster(r.handleClusterEvent)
	return r
}

func (r *Registry) handleClusterEvent(e notify.ClusterEvent) {
	if e.Announcement == "" {
		return
	}
	for _, v := range r.All() {
		v.Inbox.PutAnnouncement(e.Announcement)
	}
}

// Add makes a visitor of someone who has been admitted. It reports false once the registry has closed.
func (r *Registry) Add(arrival Arrival, came time.Time, identity Identity) (*Visitor, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, false
	}
	id := identity.State.Player.ID
	p := r.players[id]
	if p == nil {
		p = &onlinePlayer{stopListening: r.hub.ListenFor(id)}
		p.state.Store(&identity.State)
		r.players[id] = p
	}
	v := &Visitor{
		Arrival:     arrival,
		Came:        came,
		ListedNames: identity.ListedNames,
		Sponsored:   identity.Sponsored,
		Inbox:       notify.NewInbox(),
		player:      p,
		secret:      identity.GuestSecret,
		newAccount:  identity.NewAccount,
		takenName:   identity.TakenName,
	}
	v.AdminMute.Store(identity.AdminMute)
	v.ctx, v.end = context.WithCancelCause(context.Background())
	p.visitors = append(p.visitors, v)
	r.updateRoster(p)
	return v, true
}

// Remove undoes Add. It may be called twice.
func (r *Registry) Remove(v *Visitor) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := v.player
	i := slices.Index(p.visitors, v)
	if i < 0 {
		return
	}
	p.visitors = slices.Delete(p.visitors, i, i+1)
	if len(p.visitors) == 0 {
		p.stopListening()
		delete(r.players, v.Player().ID)
	}
	r.updateRoster(p)
}

// SetState replaces the state of a visitor's player, on all of their connections here. The caller holds LockPlayer.
func (r *Registry) SetState(v *Visitor, state State) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := v.player.state.Swap(&state)
	if before.Player != state.Player && len(v.player.visitors) > 0 {
		r.updateRoster(v.player)
	}
}

func (r *Registry) updateRoster(p *onlinePlayer) {
	var networks []netip.Addr
	for _, v := range p.visitors {
		if network := v.Arrival.Network(); !slices.Contains(networks, network) {
			networks = append(networks, network)
		}
	}
	r.roster.Set(presence.Person{Player: p.state.Load().Player, Networks: networks})
}

// Close lets nobody else in, and ends every visit.
func (r *Registry) Close(why error) {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	for _, v := range r.All() {
		v.End(why)
	}
}

// All lists every visitor.
func (r *Registry) All() (all []*Visitor) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	for _, p := range r.players {
		all = append(all, p.visitors...)
	}
	return all
}

// Of lists a player's connections.
func (r *Registry) Of(id account.ID) []*Visitor {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if p := r.players[id]; p != nil {
		return slices.Clone(p.visitors)
	}
	return nil
}

// CountPlayers counts the players and guests, however many connections each has.
func (r *Registry) CountPlayers() int {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return len(r.players)
}
