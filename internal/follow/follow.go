// Package follow lets a visitor follow a player from table to table.
package follow

import (
	"context"
	"slices"
	"sync"

	"arcade/internal/account"
	"arcade/internal/cluster/bus"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

// Store is what the service needs of the database.
type Store interface {
	TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error)
}

// Config is what the service is made from.
type Config struct {
	Store     Store
	Tables    *table.Registry
	Directory visitor.Directory
	Bus       *bus.Bus
	Health    *health.Monitor
}

// Service redirects followers to wherever a player sits down or moves.
type Service struct {
	config    Config
	followers *visitor.Subscriptions[account.ID]
	// whereabouts carries to other nodes the table at which a player has just sat down or moved.
	whereabouts bus.Topic[account.ID, code.Code]
}

// New returns the service, subscribed to the tables' changes.
func New(config Config) *Service {
	s := &Service{
		config:      config,
		followers:   visitor.NewSubscriptions[account.ID](1),
		whereabouts: bus.NewTopic[account.ID, code.Code](config.Bus, "trail"),
	}
	config.Tables.Subscribe(s.tableChanged)
	return s
}

func (s *Service) tableChanged(before, after *table.Snapshot) {
	if after.Terms.Private {
		return
	}
	for _, seat := range after.Seats {
		id := seat.Player
		arrived := before == nil || len(before.SeatsOf(id)) == 0 || before.Started != after.Started
		if !seat.IsPerson() || !arrived && !hasMoved(id, before, after) {
			continue
		}
		for _, v := range s.followers.To(id) {
			redirect(v, after.Code)
		}
		s.whereabouts.Publish(id, after.Code)
	}
}

func hasMoved(id account.ID, before, after *table.Snapshot) bool {
	isTheirs := func(seat game.Seat) bool { return after.Seats[seat].HeldBy(id) }
	return slices.ContainsFunc(table.Progress{Before: before, After: after}.Movers(), isTheirs)
}

func redirect(v *visitor.Visitor, c code.Code) {
	v.Inbox.PutRedirect(notify.PendingRedirect{Reason: notify.FollowedPlayer, Table: c})
}

// WatchFunc makes a visitor watch a table, and returns it.
type WatchFunc func(context.Context, code.Code) (*table.Snapshot, error)

// Handle is whom one visitor follows.
type Handle struct {
	service *Service
	visitor *visitor.Visitor
	watch   WatchFunc

	mu          sync.Mutex
	player      account.ID // whom the visitor follows, if anyone
	table       code.Code  // where the followed player has led the visitor
	unsubscribe func()     // ends that player's events from other nodes
}

// For returns a visitor's handle. Its Stop must be called when the visit ends.
func (s *Service) For(v *visitor.Visitor, watch WatchFunc) *Handle {
	return &Handle{service: s, visitor: v, watch: watch}
}

// Start follows a player, in place of any other. Each public table at which they sit down or move then arrives as a
// redirect. Start returns their newest public table, which the visitor now watches, or nil if they have none.
func (h *Handle) Start(ctx context.Context, name string) (account.Player, *table.Snapshot, error) {
	player, err := h.service.config.Directory.FindOrSelf(ctx, h.visitor, name)
	if err != nil {
		return player, nil, err
	}
	previousPlayer, previousTable := h.subscribe(player.ID)
	snapshot, err := h.watchNewestTable(ctx, player.ID)
	if err != nil { // A refusal changes nothing.
		h.subscribe(previousPlayer)
		h.MoveTo(previousTable)
	}
	return player, snapshot, err
}

func (h *Handle) watchNewestTable(ctx context.Context, id account.ID) (*table.Snapshot, error) {
	s := h.service
	// Once the bus has taken the subscription, a table that is too new for the list below is still heard of.
	s.config.Bus.Flush()
	tables, err := s.config.Store.TablesOf(ctx, id)
	tables = slices.DeleteFunc(tables, func(t table.Summary) bool { return t.Private || !t.Seated(id) })
	if err != nil || len(tables) == 0 {
		return nil, s.config.Health.LogInternal(err)
	}
	playing := slices.IndexFunc(tables, func(t table.Summary) bool { return t.Status == table.Playing })
	newest := tables[max(playing, 0)].Code
	h.MoveTo(newest)
	return h.watch(ctx, newest)
}

// subscribe follows a player, or nobody if the id is empty. It returns whom the visitor followed before, and where.
func (h *Handle) subscribe(id account.ID) (previousPlayer account.ID, previousTable code.Code) {
	h.mu.Lock()
	defer h.mu.Unlock()
	previousPlayer, previousTable = h.player, h.table
	h.stop()
	if id != "" && h.visitor.TakesNews() {
		h.player = id
		h.service.followers.Add(h.visitor, id)
		h.unsubscribe = h.service.whereabouts.Subscribe(id, func(c code.Code) { redirect(h.visitor, c) })
	}
	return previousPlayer, previousTable
}

// Stop undoes Start. The visitor stays at the table that they have come to.
func (h *Handle) Stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stop()
}

func (h *Handle) stop() {
	if h.unsubscribe != nil {
		h.service.followers.RemoveAll(h.visitor)
		h.unsubscribe()
	}
	h.player, h.table, h.unsubscribe = "", "", nil
}

// MoveTo notes the table to which the followed player has led the visitor, and returns the one before.
func (h *Handle) MoveTo(c code.Code) (previous code.Code) {
	h.mu.Lock()
	defer h.mu.Unlock()
	previous, h.table = h.table, c
	return previous
}
