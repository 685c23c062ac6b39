// Package alerts tells players of changes at their own tables while they are looking at something else.
//
// The node that stores a change tells the player's connections on that node, and sends a notify.PlayerEvent for the
// rest. Those events can be lost, so after an outage the service reads each visitor's tables and makes up for them.
package alerts

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/visitor"
	"arcade/internal/wakeup"
	"arcade/internal/wording"
)

// Store is what the service needs of the database.
type Store interface {
	TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error)
}

// Accounts is what the service needs of the service that manages accounts.
type Accounts interface {
	ReloadState(ctx context.Context, id account.ID) error
}

// Config is what the service is made from.
type Config struct {
	Store    Store
	Accounts Accounts
	Tables   *table.Registry
	Visitors *visitor.Registry
	Hub      *notify.Hub
	Health   *health.Monitor
}

// Service delivers table alerts.
type Service struct {
	config     Config
	catchUpDue wakeup.Deadline
	challenges *challengeLimiter

	mu sync.Mutex
	// delivered is the sequence number up to which each visitor has been told of each of their unfinished tables.
	// It keeps a catch-up from repeating an alert.
	delivered map[*visitor.Visitor]map[code.Code]int
}

// New returns the service, subscribed to the events that it needs. It reads tables for them until the context ends.
func New(ctx context.Context, config Config) *Service {
	s := &Service{
		config:     config,
		challenges: newChallengeLimiter(),
		delivered:  map[*visitor.Visitor]map[code.Code]int{},
	}
	config.Tables.Subscribe(s.tableChanged)
	config.Hub.SubscribeToPlayers(func(id account.ID, e notify.PlayerEvent) { s.handlePlayerEvent(ctx, id, e) })
	config.Health.OnResync(func(r health.Resync) { s.catchUpDue.Set(r.DueAt()) })
	return s
}

// Forget lets go of a visitor whose visit has ended.
func (s *Service) Forget(v *visitor.Visitor) {
	s.challenges.forget(v)
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.delivered, v)
}

func (s *Service) tableChanged(before, after *table.Snapshot) {
	members := after.Members()
	if before != nil { // Someone who has just left may still have the table in a list.
		for _, id := range before.Members() {
			if !slices.Contains(members, id) {
				members = append(members, id)
			}
		}
	}
	for _, id := range members {
		e := eventAbout(after, id)
		e.Alert = kindOfChange(before, after, id)
		e.Release1Alert = wording.Alert(notify.Alert{Kind: e.Alert, Player: id, Table: after})
		if before == nil || before.Invites(id) {
			e.Challenger = after.Host.ID
		}
		visitors := s.config.Visitors.Of(id)
		s.deliver(visitors, e, after)
		for _, v := range visitors {
			s.noteDelivered(v, e)
		}
		s.config.Hub.SendToOthers(id, e)
	}
}

func eventAbout(s *table.Snapshot, id account.ID) notify.PlayerEvent {
	last := s.Status == table.Finished || !slices.Contains(s.Members(), id)
	return notify.PlayerEvent{Table: s.Code, Seq: s.Seq, Last: last}
}

func (s *Service) handlePlayerEvent(ctx context.Context, id account.ID, e notify.PlayerEvent) {
	if e.Table == "" {
		return
	}
	visitors := s.config.Visitors.Of(id)
	isElsewhere := func(v *visitor.Visitor) bool { return !v.Watches.Has(e.Table) }
	if slices.ContainsFunc(visitors, isElsewhere) {
		snapshot, err := s.config.Tables.Get(ctx, e.Table)
		if err != nil { // The table has logged the cause.
			s.catchUpDue.Set(time.Now())
			return
		}
		e.Alert = kindOfEvent(e, snapshot, id)
		s.deliver(visitors, e, snapshot)
	}
	for _, v := range visitors {
		s.noteDelivered(v, e)
	}
}

// deliver tells some of one player's connections of a change, except for those that watch its table.
func (s *Service) deliver(visitors []*visitor.Visitor, e notify.PlayerEvent, snapshot *table.Snapshot) {
	if len(visitors) == 0 {
		return
	}
	id := visitors[0].Player().ID
	tooMany := s.challenges.count(e, id)
	for _, v := range visitors {
		silent := tooMany
		if e.Challenger != "" && !snapshot.Invites(id) {
			wasSilent := s.challenges.end(v, e.Table)
			silent = tooMany || wasSilent && !snapshot.Started
		} else if tooMany {
			s.challenges.silence(v, e.Table)
		}
		if v.Watches.Has(e.Table) {
			continue
		}
		change := notify.TableAlert{Table: snapshot}
		switch {
		case e.Alert == notify.NoAlert || v.HasMuted(e.Challenger):
		case silent:
			change.SilentChallenge = tooMany
		default:
			change.Alert = notify.Alert{Kind: e.Alert, Player: id, Table: snapshot}
		}
		v.Inbox.PutTableAlert(change)
	}
}

// noteDelivered reports whether an event takes the visitor's knowledge of its table further than before.
func (s *Service) noteDelivered(v *visitor.Visitor, e notify.PlayerEvent) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case !v.TakesNews() || e.Seq <= s.delivered[v][e.Table]:
		return false
	case e.Last:
		delete(s.delivered[v], e.Table)
	case s.delivered[v] == nil:
		s.delivered[v] = map[code.Code]int{e.Table: e.Seq}
	default:
		s.delivered[v][e.Table] = e.Seq
	}
	return true
}

// Run makes up for lost events until the context ends. An arcade on SQLite loses none, so it need not run.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		if s.catchUpDue.TakeIfDue() {
			s.catchUpAll(ctx)
		}
	}
}

func (s *Service) catchUpAll(ctx context.Context) {
	for _, v := range s.config.Visitors.All() {
		if s.config.Health.State().DatabaseDown {
			return // There is another catch-up when the database comes back.
		}
		if err := s.catchUp(ctx, v); err != nil {
			_ = s.config.Health.LogInternal(err)
			s.catchUpDue.Set(time.Now().Add(health.CatchUpEvery))
		}
	}
}

// catchUp makes up for any player events that a visitor never got, about their account or their tables.
func (s *Service) catchUp(ctx context.Context, v *visitor.Visitor) error {
	id := v.Player().ID
	err := s.config.Accounts.ReloadState(ctx, id)
	if err != nil || v.Arrival.Stateless {
		return err
	}
	own, err := s.config.Store.TablesOf(ctx, id)
	if err != nil {
		return err
	}
	s.mu.Lock()
	known := maps.Clone(s.delivered[v])
	s.mu.Unlock()
	codes := slices.Collect(maps.Keys(known))
	for _, summary := range own {
		if known[summary.Code] == 0 && summary.WaitsFor(id) {
			codes = append(codes, summary.Code)
		}
	}
	for _, c := range slices.DeleteFunc(codes, v.Watches.Has) {
		snapshot, err := s.config.Tables.Get(ctx, c)
		if err != nil {
			return err
		}
		e := eventAbout(snapshot, id)
		e.Alert = kindOfState(snapshot, id, known[c] == 0)
		if e.Alert == notify.Challenged {
			e.Challenger = snapshot.Host.ID
		}
		isNews := s.noteDelivered(v, e)
		if isNews && snapshot.ChangedSince(v.Came) {
			s.deliver([]*visitor.Visitor{v}, e, snapshot)
		}
	}
	return nil
}
