package lobby

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"arcade/internal/admission"
	"arcade/internal/catalog"
	"arcade/internal/code"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/visitor"
	"arcade/internal/wakeup"
)

// renewEvery is how often this node's seeks are renewed, and paired again with their wider range of ratings.
const renewEvery = time.Second

// seekStore is what the matchmaker needs of the database.
type seekStore interface {
	Seeks(ctx context.Context) ([]store.Seek, error)
	RenewSeeks(ctx context.Context, seeks ...store.Seek) error
	PairSeeks(ctx context.Context, seeks []store.Seek, opened table.Change) error
	DropSeek(ctx context.Context, id string) (paired code.Code, err error)
}

type matchmakerConfig struct {
	store    seekStore
	catalog  catalog.Catalog
	tables   *table.Registry
	hub      *notify.Hub
	health   *health.Monitor
	onCounts func(seeking map[string]int) // told how many wait for each game
}

// seekRequest replaces a visitor's seek with another, or with none.
type seekRequest struct {
	visitor *visitor.Visitor
	seek    *store.Seek
	done    chan error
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
func (m *matchmaker) submit(v *visitor.Visitor, seek *store.Seek) error {
	request := seekRequest{visitor: v, seek: seek, done: make(chan error, 1)}
	select {
	case m.requests <- request:
		return <-request.done
	case <-m.closed:
		return admission.ErrShuttingDown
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
			request.done <- logInternal(m.replace(ctx, request.visitor, request.seek))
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

func (m *matchmaker) replace(ctx context.Context, v *visitor.Visitor, next *store.Seek) error {
	if _, seeking := m.own[v]; !seeking && next == nil {
		return nil
	}
	m.drop(ctx, v)
	if next != nil {
		if err := m.config.store.RenewSeeks(ctx, *next); err != nil {
			return err
		}
		m.own[v], m.unpublished = *next, true
	}
	_ = m.config.health.LogInternal(m.pairAll(ctx)) // The seek stands all the same.
	return nil
}

// drop ends a visitor's seek. If it has been paired, the visitor is redirected to its table.
func (m *matchmaker) drop(ctx context.Context, v *visitor.Visitor) {
	seek, seeking := m.own[v]
	if !seeking {
		return
	}
	delete(m.own, v)
	m.unpublished = true
	paired, err := m.config.store.DropSeek(context.WithoutCancel(ctx), seek.ID)
	_ = m.config.health.LogInternal(err) // A seek that is not renewed soon expires.
	paired = cmp.Or(seek.Paired, paired)
	if paired != "" {
		v.Inbox.PutRedirect(notify.PendingRedirect{Reason: notify.QuickMatch, Table: paired})
	}
}

func (m *matchmaker) renew(ctx context.Context) error {
	if len(m.own) > 0 {
		if err := m.config.store.RenewSeeks(ctx, slices.Collect(maps.Values(m.own))...); err != nil {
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
			return nil
		}
		err := m.openTable(ctx, first, second)
		if err != nil && !errors.Is(err, table.ErrOvertaken) {
			return err
		}
	}
}

// readSeeks learns who waits, and redirects those on this node who have been paired.
func (m *matchmaker) readSeeks(ctx context.Context) error {
	all, err := m.config.store.Seeks(ctx)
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
	counts := map[string]int{}
	for _, s := range m.waiting {
		counts[s.Game]++
	}
	m.config.onCounts(counts)
	return nil
}

func (m *matchmaker) isOwn(seek store.Seek) bool {
	for _, own := range m.own {
		if own.ID == seek.ID {
			return true
		}
	}
	return false
}

// openTable makes a table for two. A player who seeks on two connections gets the one game, on both.
func (m *matchmaker) openTable(ctx context.Context, first, second store.Seek) error {
	g, err := m.config.catalog.Game(first.Game)
	if err != nil {
		return err
	}
	setup, err := table.QuickSetup(g, first.Seat, second.Seat)
	if err != nil {
		return err
	}
	claimed := slices.DeleteFunc(slices.Clone(m.waiting), func(s store.Seek) bool {
		return s.Game != first.Game || s.Seat.Player != first.Seat.Player && s.Seat.Player != second.Seat.Player
	})
	return m.config.tables.OpenAll(map[code.Code]table.Setup{code.New(): setup}, func(opened []table.Change) error {
		return m.config.store.PairSeeks(ctx, claimed, opened[0])
	})
}

// seeksHandle implements frontend.Seeks.
type seeksHandle struct {
	matchmaker *matchmaker
	tables     tablesHandle
	hasSought  atomic.Bool // until it is set, Cancel need not trouble the matchmaker
}

func (h *seeksHandle) Seek(ctx context.Context, gameID string) error {
	if err := h.tables.checkLimit(ctx); err != nil {
		return err
	}
	g, err := h.tables.catalog.Game(gameID)
	if err != nil {
		return err
	}
	me, err := h.tables.stats.Occupant(ctx, h.tables.visitor.Player(), g)
	if err != nil {
		return err
	}
	h.hasSought.Store(true)
	seek := store.Seek{ID: rand.Text(), Game: g.Info().ID, Seat: me, Since: time.Now()}
	return h.matchmaker.submit(h.tables.visitor, &seek)
}

func (h *seeksHandle) Cancel() {
	if h.hasSought.Load() {
		_ = h.matchmaker.submit(h.tables.visitor, nil) // A seek that can't be dropped soon expires.
	}
}
