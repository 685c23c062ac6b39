// Package director runs tournaments: it stores each change, opens the tables of each round, and tells those concerned.
//
// A tournament lives only in the database. Every change reads it, applies the change and any new results, and stores
// it with its new tables in one transaction, which fails if another node was first. Next week's tournament of a series
// is made in the transaction that starts this week's, so there is exactly one however many nodes keep the schedule.
//
// Each tournament has a lock, held over that work, so that this node doesn't race itself and tells its news in order.
// It is taken after a player's lock (visitor.Visitor.LockPlayer) and before the director's own.
package director

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/catalog"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/health"
	"arcade/internal/limit"
	"arcade/internal/notify"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/visitor"
	"arcade/internal/wakeup"
)

const (
	// sweepEvery is how often every tournament is looked at, in case a result was missed after a failure.
	sweepEvery = time.Minute
	// listedFor is how long a finished tournament, and so its winner, stays in the lists.
	listedFor = 24 * time.Hour
	maxListed = 20
	// maxWatched is the most unfinished tournaments that one visit may watch at once.
	maxWatched = 100
	// actionsPerSecond is how fast one host's tournaments take entries and other actions, in all. Each is sent to every
	// entrant, so the limits of the players who make them are not enough.
	actionsPerSecond = 20
)

// Store is what the director needs of each part of the database.
type Store struct {
	Accounts interface {
		Muted(ctx context.Context, id account.ID) ([]account.Player, error)
	}
	Lists interface {
		Summary(ctx context.Context, c code.Code) (table.Summary, error)
	}
	Tournaments interface {
		Get(ctx context.Context, c code.Code) (*tournament.Tournament, error)
		Refresh(ctx context.Context, known *tournament.Tournament) (*tournament.Tournament, error)
		Save(ctx context.Context, change store.TournamentChange) error
		Public(ctx context.Context, since time.Time, limit int) ([]tournament.Summary, error)
		Of(ctx context.Context, id account.ID, since time.Time) ([]tournament.Summary, error)
		Count(ctx context.Context, id account.ID) (hosted, all int, err error)
		Unfinished(ctx context.Context) ([]code.Code, error)
		SeriesTable(ctx context.Context, first code.Code, limit int) ([]tournament.SeriesStanding, error)
	}
}

// Ratings gives players the ratings with which they sit down.
type Ratings interface {
	Occupant(ctx context.Context, player account.Player, g game.Game) (table.Occupant, error)
}

// Config is what a director is made from.
type Config struct {
	Limited bool // whether a player may have only so many tournaments, and change them only so fast

	Zone *time.Location // in which a schedule is read

	Store     Store
	Directory visitor.Directory
	Ratings   Ratings
	Catalog   catalog.Catalog
	Tables    *table.Registry
	Visitors  *visitor.Registry
	Guesses   visitor.Guesses
	Hub       *notify.Hub
	Health    *health.Monitor
	NewRand   func() *rand.Rand
}

// Director runs all the tournaments. Visitors use it through a Handle.
type Director struct {
	config      Config
	ctx         context.Context // for the work that must not stop when a caller hangs up
	locks       locks
	actions     *limit.PerKey[account.ID] // by host
	additions   *limit.PerKey[addition]
	watchers    *visitor.Subscriptions[code.Code]
	subscribers []func(before, after *tournament.Tournament)
	wakeup      wakeup.Signal

	mu     sync.Mutex
	due    map[code.Code]bool // the tournaments that may have something to do
	allDue bool
	// published has each tournament as this node's visitors last heard of it, until a sweep finds that it is over.
	published map[code.Code]*tournament.Tournament
}

// New returns a director that is subscribed to the events that it needs, and works until the context ends.
func New(ctx context.Context, config Config) *Director {
	burst := 0
	if config.Limited {
		burst = actionsPerSecond
	}
	d := &Director{
		actions:   limit.NewPerKey[account.ID](actionsPerSecond, burst),
		additions: limit.NewPerKey[addition](additionsPerMinute/60.0, additionsPerMinute),
		config:    config,
		ctx:       ctx,
		watchers:  visitor.NewSubscriptions[code.Code](maxWatched),
		wakeup:    wakeup.New(),
		due:       map[code.Code]bool{},
		published: map[code.Code]*tournament.Tournament{},
	}
	config.Tables.Subscribe(d.tableChanged)
	config.Health.OnResync(func(health.Resync) { d.markAllDue() })
	config.Hub.SubscribeToCluster(func(e notify.ClusterEvent) {
		if e.Tournament != "" {
			d.changedElsewhere(e.Tournament)
		}
	})
	return d
}

// Subscribe has a function told of each change that this node stores. For a new tournament, before is nil.
// The function must not block. Subscribe must be called before the director is used.
func (d *Director) Subscribe(changed func(before, after *tournament.Tournament)) {
	d.subscribers = append(d.subscribers, changed)
}

// Forget lets go of a visitor whose visit has ended.
func (d *Director) Forget(v *visitor.Visitor) { d.watchers.RemoveAll(v) }

// Public lists the public tournaments that are on, and those that finished in the last day.
func (d *Director) Public(ctx context.Context) ([]tournament.Summary, error) {
	return d.config.Store.Tournaments.Public(ctx, time.Now().Add(-listedFor), maxListed)
}

// read returns a tournament as it is stored. The caller must not change it.
func (d *Director) read(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	d.mu.Lock()
	known := d.published[c]
	d.mu.Unlock()
	if known == nil {
		return d.config.Store.Tournaments.Get(ctx, c)
	}
	return d.config.Store.Tournaments.Refresh(ctx, known)
}

func (d *Director) tableChanged(before, after *table.Snapshot) {
	justFinished := after.Status == table.Finished && before != nil && before.Status != table.Finished
	if justFinished && after.Terms.InTournament() {
		d.markDue(after.Terms.Tournament.Code)
	}
}

func (d *Director) markDue(c code.Code) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.due[c] = true
	d.wakeup.Send()
}

func (d *Director) markAllDue() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.allDue = true
	d.wakeup.Send()
}

// Run moves tournaments on as their games end and their times come, until the context ends.
func (d *Director) Run(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	d.markAllDue()
	for {
		select {
		case <-d.wakeup:
			d.advanceDue(ctx)
		case <-d.nextScheduled():
			d.markScheduledDue()
		case <-ticker.C:
			d.forgetFinished()
			d.markAllDue()
		case <-ctx.Done():
			return
		}
	}
}

// nextScheduled fires at the next reminder or start. If the system's clock is set meanwhile, the sweep makes up for it.
func (d *Director) nextScheduled() <-chan time.Time {
	// The least wait keeps a tournament that can't be stored from being tried without a pause.
	const leastWait = 500 * time.Millisecond
	d.mu.Lock()
	defer d.mu.Unlock()
	var next time.Time
	for _, t := range d.published {
		next = clock.Sooner(next, t.DueAt())
	}
	if next.IsZero() {
		return nil
	}
	return time.After(max(time.Until(next), leastWait))
}

func (d *Director) markScheduledDue() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for c, t := range d.published {
		if at := t.DueAt(); !at.IsZero() && !at.After(time.Now()) {
			d.due[c] = true
		}
	}
	d.wakeup.Send()
}

func (d *Director) now() time.Time { return time.Now().In(d.config.Zone) }

func (d *Director) advanceDue(ctx context.Context) {
	for _, c := range d.takeDue(ctx) {
		_, err := d.change(ctx, c, keepSchedule)
		if ctx.Err() == nil {
			_ = d.config.Health.LogInternal(err) // The next sweep tries again.
		}
	}
}

func (d *Director) takeDue(ctx context.Context) []code.Code {
	d.mu.Lock()
	due, all := slices.Collect(maps.Keys(d.due)), d.allDue
	if all {
		due = slices.AppendSeq(due, maps.Keys(d.published)) // Another node may have ended these.
	}
	d.due, d.allDue = map[code.Code]bool{}, false
	d.mu.Unlock()
	if all {
		unfinished, err := d.config.Store.Tournaments.Unfinished(ctx)
		_ = d.config.Health.LogInternal(err) // The next sweep tries again.
		due = append(due, unfinished...)
	}
	slices.Sort(due)
	return slices.Compact(due)
}

func (d *Director) forgetFinished() {
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.published, func(_ code.Code, t *tournament.Tournament) bool { return t.Status.Over() })
}

func keepSchedule(t *tournament.Tournament) error {
	t.KeepSchedule(time.Now())
	return nil
}
