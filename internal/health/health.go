// Package health knows whether the database and the bus are up, and tells the services when they may have missed
// events.
package health

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"arcade/internal/cluster/bus"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
)

// noticeablePause is the shortest stall of which players are told afterwards.
const noticeablePause = 3 * time.Second

var errDatabaseDown = refusal.New(refusal.Unavailable,
	"The arcade can't reach its database. Your games are saved. Try again soon.")

// Store is what the monitor needs of the database.
type Store interface {
	Heartbeat(ctx context.Context, busDown bool) (store.ClusterStatus, error)
	HeartbeatInterval() time.Duration
	Downtime() table.Downtime
	IsPostgres() bool
}

// State is what is down.
type State struct{ DatabaseDown, BusDown bool }

// Resync asks a service to read again whatever other nodes may have changed without this node hearing of it.
type Resync struct {
	// Routine marks the resyncs that come every second while the bus is down, rather than once after a change.
	// Costly work should be done only after some of them.
	Routine bool
}

// DueAt is when costly work should follow the resync.
func (r Resync) DueAt() time.Time {
	if r.Routine {
		return time.Now().Add(CatchUpEvery)
	}
	return time.Now()
}

// CatchUpEvery is how often each visitor's access and tables are read again while the bus is down.
const CatchUpEvery = 10 * time.Second

// Monitor watches for outages. All subscribers must be added before it runs, and none may block.
type Monitor struct {
	store Store
	bus   *bus.Bus
	log   *slog.Logger
	state atomic.Pointer[State]

	onChange []func(State)
	onResync []func(Resync)
	onPause  []func()
}

// NewMonitor returns a monitor for which nothing is down.
func NewMonitor(db Store, b *bus.Bus, log *slog.Logger) *Monitor {
	m := &Monitor{store: db, bus: b, log: log}
	m.state.Store(&State{})
	return m
}

// OnChange subscribes to the start and the end of each outage.
func (m *Monitor) OnChange(changed func(State)) { m.onChange = append(m.onChange, changed) }

// OnPause subscribes to downtime that is noticed only once it is over, as when the process was suspended.
func (m *Monitor) OnPause(paused func()) { m.onPause = append(m.onPause, paused) }

// OnResync subscribes to resyncs.
func (m *Monitor) OnResync(resync func(Resync)) { m.onResync = append(m.onResync, resync) }

// State is what is down now.
func (m *Monitor) State() State { return *m.state.Load() }

// IsDown reports whether a dependency is down now.
func (m *Monitor) IsDown(d notify.Dependency) bool {
	state := m.State()
	return d == notify.Database && state.DatabaseDown || d == notify.Bus && state.BusDown
}

// ReportLostEvents has every service resync.
func (m *Monitor) ReportLostEvents() { m.resync(Resync{}) }

func (m *Monitor) resync(r Resync) {
	for _, resync := range m.onResync {
		resync(r)
	}
}

// Run keeps the store's heartbeat until the context ends, and learns from it what is down.
func (m *Monitor) Run(ctx context.Context) {
	ticker := time.NewTicker(m.store.HeartbeatInterval())
	defer ticker.Stop()
	downtime := m.store.Downtime().Total
	for {
		downtime = m.beat(ctx, downtime)
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// beat is given the arcade's total downtime as last known, and returns it as it is now.
func (m *Monitor) beat(ctx context.Context, downtime time.Duration) time.Duration {
	before, lapsed := m.State(), m.bus.TakeLoss()
	pulse, err := m.store.Heartbeat(ctx, lapsed)
	if ctx.Err() != nil {
		return downtime
	}
	// Only the database can say that every node is back on the bus.
	now := State{DatabaseDown: err != nil, BusDown: lapsed || pulse.BusDown || before.BusDown && err != nil}
	m.state.Store(&now)
	switch {
	case now != before:
		m.logChange(before, now, err)
		for _, changed := range m.onChange {
			changed(now)
		}
		m.ReportLostEvents()
	case err == nil && pulse.Downtime != downtime:
		m.reportPause(pulse.Downtime - downtime)
		m.ReportLostEvents()
	case now == State{BusDown: true}:
		m.resync(Resync{Routine: true})
	}
	return max(downtime, pulse.Downtime)
}

func (m *Monitor) reportPause(length time.Duration) {
	m.log.Warn("no move could be taken for a while, so the clocks were stopped", "for", length)
	if length >= noticeablePause {
		for _, paused := range m.onPause {
			paused()
		}
	}
}

func (m *Monitor) logChange(before, now State, cause error) {
	down, back := "the database can't be written, so games wait", "the database can be written again"
	if m.store.IsPostgres() {
		down, back = "PostgreSQL is out of reach, so games wait", "PostgreSQL is back"
	}
	switch {
	case now.DatabaseDown && !before.DatabaseDown:
		m.log.Error(down, "error", cause)
	case before.DatabaseDown && !now.DatabaseDown:
		m.log.Info(back)
	}
	switch {
	case now.BusDown && !before.BusDown:
		m.log.Error("NATS is out of some node's reach, so moves are read from the database once a second",
			"this_node", m.bus.Down())
	case before.BusDown && !now.BusDown:
		m.log.Info("NATS is back")
	}
}

// unreachable is never true on SQLite, since a file that can't be written can still be read.
func (m *Monitor) unreachable() bool { return m.State().DatabaseDown && m.store.IsPostgres() }

// RequireDatabase refuses at once while PostgreSQL is down, which spares a caller the wait for a server that hangs.
func (m *Monitor) RequireDatabase() error {
	if m.unreachable() {
		return errDatabaseDown
	}
	return nil
}

// Explain replaces a vague refusal with one that names the outage, if there is one.
func (m *Monitor) Explain(err error) error {
	if refusal.Is(err, refusal.Unavailable) && m.unreachable() {
		return errDatabaseDown
	}
	return err
}

// LogInternal logs an error that is the server's own, and returns it. A refusal, or nil, passes through unlogged.
// While PostgreSQL is down it returns the refusal that says so, since that cause has been logged already.
func (m *Monitor) LogInternal(err error) error {
	switch {
	case !refusal.IsFault(err), errors.Is(err, context.Canceled):
	case m.unreachable():
		return errDatabaseDown
	default:
		m.log.Error("a request failed", "error", err)
	}
	return err
}
