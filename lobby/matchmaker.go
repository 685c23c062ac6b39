package lobby

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"arcade/internal/catalog"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/visitor"
	"arcade/internal/wakeup"
)

// renewEvery is how often this node's seeks are renewed, and paired again with their wider range of ratings.
const renewEvery = time.Second

// seekStore is what the matchmaker needs of the database.
type seekStore interface {
	List(ctx context.Context) ([]store.Seek, error)
	Renew(ctx context.Context, seeks ...store.Seek) error
	Pair(ctx context.Context, seeks []store.Seek, opened table.Change) error
	Drop(ctx context.Context, id string) (paired code.Code, err error)
}

type matchmakerConfig struct {
	store     seekStore
	catalog   catalog.Catalog
	tables    *table.Registry
	hub       *notify.Hub
	health    *health.Monitor
	onWaiting func([]notify.Seek) // told who is left waiting after each round of pairing, the oldest first
}

var errSeekGone = refusal.New(refusal.Stale, "That player is no longer waiting.")

// seekRequest is work for the matchmaker's goroutine.
type seekRequest struct {
	do   func(context.Context) error
	done chan error
}

// matchmaker keeps this node's seeks in the store, and pairs them with those of any node.
// Those who wait are all far apart in rating, so they are few.
type matchmaker struct {
	config       matchmakerConfig
	closed       <-chan struct{}
	requests     chan seekRequest // unbuffered, so a seeker waits for the matchmaker
	seeksChanged wakeup.Signal    // sent when another node's seeks may have changed

	// Only the matchmaker's goroutine touches these.
	own         map[*visitor.Visitor]store.Seek
	waiting     []store.Seek // on every node, as last read
	unpublished bool         // whether the other nodes have yet to hear of a change
}

func newMatchmaker(ctx context.Context, config matchmakerConfig) *matchmaker {
	m := &matchmaker{
		config:       config,
		closed:       ctx.Done(),
		requests:     make(chan seekRequest),
		seeksChanged: wakeup.New(),
		own:          map[*visitor.Visitor]store.Seek{},
	}
	config.health.OnResync(func(health.Resync) { m.seeksChanged.Send() })
	config.hub.SubscribeToCluster(func(e notify.ClusterEvent) {
		if e.SeeksChanged {
			m.seeksChanged.Send()
		}
	})
	return m
}

// submit hands a request to the matchmaker's goroutine, and waits for its answer.
func (m *matchmaker) submit(do func(context.Context) error) error {
	request := seekRequest{do: do, done: make(chan error, 1)}
	select {
	case m.requests <- request:
		return <-request.done
	case <-m.closed:
		return table.ErrShuttingDown
	}
}

// run takes requests until the context ends. Any failure to pair is only logged, since the next tick tries again.
func (m *matchmaker) run(ctx context.Context) {
	logInternal := m.config.health.LogInternal
	var tick <-chan time.Time
	for {
		if tick == nil && len(m.own)+len(m.waiting) > 0 {
			tick = time.After(renewEvery)
		}
		select {
		case request := <-m.requests:
			request.done <- logInternal(request.do(ctx))
		case <-m.seeksChanged:
			_ = logInternal(m.pairAll(ctx))
		case <-tick:
			tick = nil
			_ = logInternal(m.renew(ctx))
		case <-ctx.Done():
			for v := range m.own {
				m.drop(ctx, v)
			}
			return
		}
		if m.unpublished {
			m.unpublished = false
			m.config.hub.BroadcastToOthers(notify.ClusterEvent{SeeksChanged: true})
		}
	}
}

// replace ends a visitor's seek, and starts the next one unless that is nil.
func (m *matchmaker) replace(ctx context.Context, v *visitor.Visitor, next *store.Seek) error {
	if _, seeking := m.own[v]; !seeking && next == nil {
		return nil
	}
	m.drop(ctx, v)
	if next != nil {
		if err := m.config.store.Renew(ctx, *next); err != nil {
			return err
		}
		m.own[v], m.unpublished = *next, true
	}
	_ = m.config.health.LogInternal(m.pairAll(ctx)) // The seek stands all the same.
	return nil
}

// accept makes a table for a visitor and the maker of a seek. The visitor's own seek is claimed with it, so that they
// can't get two games.
func (m *matchmaker) accept(ctx context.Context, v *visitor.Visitor, id string, me table.Occupant) (code.Code, error) {
	i := slices.IndexFunc(m.waiting, func(s store.Seek) bool { return s.ID == id })
	if i < 0 {
		return "", errSeekGone
	}
	theirs := m.waiting[i]
	if theirs.Seat.Player == me.Player {
		return "", refusal.New(refusal.Forbidden, "That seek is your own.")
	}
	if theirs.Seat.Program != me.Program {
		return "", refusal.New(refusal.Forbidden, "Programs and people meet only by a challenge, or at an open table.")
	}
	own, seeking := m.own[v]
	c, err := m.openTable(ctx, theirs, store.Seek{ID: own.ID, Seat: me})
	if err == nil && seeking {
		delete(m.own, v) // The visitor is given the table at once, and so needs no redirect.
		_, dropErr := m.config.store.Drop(ctx, own.ID)
		_ = m.config.health.LogInternal(dropErr)
	}
	m.unpublished = true
	_ = m.config.health.LogInternal(m.pairAll(ctx))
	if errors.Is(err, table.ErrOvertaken) {
		return "", errSeekGone
	}
	return c, err
}

// drop ends a visitor's seek. If it has been paired, the visitor is redirected to its table.
func (m *matchmaker) drop(ctx context.Context, v *visitor.Visitor) {
	seek, seeking := m.own[v]
	if !seeking {
		return
	}
	delete(m.own, v)
	m.unpublished = true
	paired, err := m.config.store.Drop(context.WithoutCancel(ctx), seek.ID)
	_ = m.config.health.LogInternal(err) // A seek that is not renewed soon expires.
	paired = cmp.Or(seek.Paired, paired)
	if paired != "" {
		v.Inbox.PutRedirect(notify.PendingRedirect{Reason: notify.QuickMatch, Table: paired})
	}
}

func (m *matchmaker) renew(ctx context.Context) error {
	if len(m.own) > 0 {
		if err := m.config.store.Renew(ctx, slices.Collect(maps.Values(m.own))...); err != nil {
			return err
		}
	}
	return m.pairAll(ctx)
}

// pairAll seats all who can be matched.
func (m *matchmaker) pairAll(ctx context.Context) error {
	for {
		if err := m.readSeeks(ctx); err != nil {
			return err
		}
		first, second, found := nextPair(m.waiting, m.isOwn)
		if !found {
			m.config.onWaiting(m.describeWaiting())
			return nil
		}
		_, err := m.openTable(ctx, first, second)
		if err != nil && !errors.Is(err, table.ErrOvertaken) {
			return err
		}
	}
}

// readSeeks learns who waits, and redirects those on this node who have been paired.
func (m *matchmaker) readSeeks(ctx context.Context) error {
	all, err := m.config.store.List(ctx)
	if err != nil {
		return err
	}
	for v, seek := range m.own {
		i := slices.IndexFunc(all, func(s store.Seek) bool { return s.ID == seek.ID })
		seek.Seat.Name = v.Player().Name // They may have changed it while they waited.
		m.own[v] = seek
		switch {
		case i < 0: // It has expired, and the next tick renews it.
		case all[i].Paired != "" || v.Context().Err() != nil:
			m.own[v] = all[i]
			m.drop(ctx, v)
			all = slices.Delete(all, i, i+1)
		default:
			all[i] = seek
		}
	}
	m.waiting = slices.DeleteFunc(all, func(s store.Seek) bool { return s.Paired != "" })
	return nil
}

// describeWaiting leaves out any seek for a game that only another node has.
func (m *matchmaker) describeWaiting() []notify.Seek {
	var seeks []notify.Seek
	for _, s := range m.waiting {
		if _, control, err := m.termsOf(s); err == nil {
			seeks = append(seeks, notify.Seek{ID: s.ID, Game: s.Game, Clock: control, Seat: s.Seat})
		}
	}
	return seeks
}

// termsOf returns the game and the clock that a seek asks for.
func (m *matchmaker) termsOf(seek store.Seek) (game.Game, clock.Control, error) {
	g, err := m.config.catalog.Game(seek.Game)
	if err != nil || !seek.Clock.None() {
		return g, seek.Clock, err
	}
	usual, err := clock.Parse(g.Info().QuickClock)
	return g, usual, err
}

func (m *matchmaker) isOwn(seek store.Seek) bool {
	for _, own := range m.own {
		if own.ID == seek.ID {
			return true
		}
	}
	return false
}

// openTable makes a table for two, on the terms of the first. A player who seeks that game on two connections gets the
// one table, on both.
func (m *matchmaker) openTable(ctx context.Context, first, second store.Seek) (code.Code, error) {
	g, control, err := m.termsOf(first)
	if err != nil {
		return "", err
	}
	setup, err := table.QuickSetup(g, control, first.Seat, second.Seat)
	if err != nil {
		return "", err
	}
	var claimed []store.Seek
	for _, s := range m.waiting {
		byEither := s.Seat.Player == first.Seat.Player || s.Seat.Player == second.Seat.Player
		if s.ID == second.ID || byEither && s.Game == first.Game {
			claimed = append(claimed, s)
		}
	}
	c := code.New()
	return c, m.config.tables.OpenAll(map[code.Code]table.Setup{c: setup}, func(opened []table.Change) error {
		return m.config.store.Pair(ctx, claimed, opened[0])
	})
}
