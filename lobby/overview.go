package lobby

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/cluster/presence"
	"arcade/internal/health"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/tournament/director"
	"arcade/internal/visitor"
	"arcade/internal/wakeup"
)

const (
	maxPeopleShown, maxWho, maxSeeksShown = 200, 1000, 50
	// overviewGap is the least time between two overviews, so that a rush of changes costs each screen only a few.
	overviewGap = 100 * time.Millisecond
	// expiryCheck is how often the feed looks for a finished tournament whose day in the list is over.
	expiryCheck = time.Minute
	// attendanceCheck is how often the feed looks whether players have left their bot and hot-seat games, or come back.
	attendanceCheck = time.Second
)

// overviewSources is where an overview's contents come from.
type overviewSources struct {
	public   publicTables
	tables   *table.Registry
	director *director.Director
	roster   *presence.Roster
	hub      *notify.Hub
	health   *health.Monitor
}

// overviewFeed gathers changes, and publishes one shared overview to all who browse the lobby.
type overviewFeed struct {
	sources overviewSources
	changed wakeup.Signal

	mu         sync.Mutex
	readers    map[*notify.Inbox]bool
	published  *notify.Overview
	staleLists bool // whether the tables and tournaments must be read again
	seeks      []notify.Seek
	chat       []chat.Line

	candidates []table.Summary // what the published tables were chosen from; only run's goroutine touches it
}

func newOverviewFeed(sources overviewSources) *overviewFeed {
	f := &overviewFeed{
		sources:   sources,
		changed:   wakeup.New(),
		readers:   map[*notify.Inbox]bool{},
		published: &notify.Overview{},
	}
	f.markListsStale()
	sources.tables.Subscribe(f.tableChanged)
	sources.director.Subscribe(f.tournamentChanged)
	sources.hub.SubscribeToCluster(f.handleClusterEvent)
	sources.health.OnResync(func(health.Resync) { f.markListsStale() })
	return f
}

func (f *overviewFeed) tableChanged(before, after *table.Snapshot) {
	sameSeat := func(a, b table.Seat) bool { return a.Label() == b.Label() && a.Kind == b.Kind }
	looksSame := before != nil && before.Status == after.Status && slices.EqualFunc(before.Seats, after.Seats, sameSeat)
	if !looksSame && !after.Terms.Private {
		f.sources.hub.Broadcast(notify.ClusterEvent{ListsChanged: true})
	}
}

func (f *overviewFeed) tournamentChanged(before, after *tournament.Tournament) {
	looksSame := before != nil && before.Stage() == after.Stage()
	if !looksSame && !after.Private() {
		f.sources.hub.Broadcast(notify.ClusterEvent{ListsChanged: true})
	}
}

func (f *overviewFeed) handleClusterEvent(e notify.ClusterEvent) {
	switch {
	case e.ListsChanged:
		f.markListsStale()
	case e.ChatLine != nil:
		f.update(func() { f.chat = chat.Add(f.chat, *e.ChatLine) })
	case e.Forget != "":
		f.update(func() { f.chat = chat.Without(f.chat, e.Forget) })
	case e.WantsChat:
		f.sources.hub.BroadcastToOthers(notify.ClusterEvent{ChatHistory: f.latest().Chat})
	case e.ChatHistory != nil:
		f.startChat(e.ChatHistory)
	}
}

func (f *overviewFeed) update(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
	f.changed.Send()
}

func (f *overviewFeed) markListsStale() { f.update(func() { f.staleLists = true }) }

// startChat gives a node that has just started what was said before.
func (f *overviewFeed) startChat(lines []chat.Line) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.chat) == 0 {
		f.chat = lines
		f.changed.Send()
	}
}

func (f *overviewFeed) setSeeks(seeks []notify.Seek) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !slices.Equal(f.seeks, seeks) {
		f.seeks = seeks
		f.changed.Send()
	}
}

// findSeek finds a seek that is waiting, even if it has yet to be published.
func (f *overviewFeed) findSeek(id string) (notify.Seek, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if i := slices.IndexFunc(f.seeks, func(s notify.Seek) bool { return s.ID == id }); i >= 0 {
		return f.seeks[i], true
	}
	return notify.Seek{}, false
}

func (f *overviewFeed) latest() *notify.Overview {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.published
}

// run publishes an overview after each change, until the context ends.
func (f *overviewFeed) run(ctx context.Context) {
	f.sources.hub.BroadcastToOthers(notify.ClusterEvent{WantsChat: true})
	expiry := time.NewTicker(expiryCheck)
	defer expiry.Stop()
	var attendance <-chan time.Time
	for {
		if attendance == nil && f.sources.public.mayChange(f.candidates, f.latest().Tables) {
			attendance = time.After(attendanceCheck)
		}
		select {
		case <-f.changed:
			f.publish(ctx)
		case <-attendance:
			attendance = nil
			f.checkAttendance(ctx)
		case <-expiry.C:
			f.dropExpiredTournaments(ctx)
		case <-ctx.Done():
			return
		}
		select {
		case <-time.After(overviewGap):
		case <-ctx.Done():
			return
		}
	}
}

// checkAttendance disturbs nobody unless the list has changed.
func (f *overviewFeed) checkAttendance(ctx context.Context) {
	sameTable := func(a, b table.Summary) bool { return a.Code == b.Code }
	if !slices.EqualFunc(f.sources.public.choose(ctx, f.candidates), f.latest().Tables, sameTable) {
		f.markListsStale()
	}
}

// dropExpiredTournaments disturbs nobody unless the list has changed.
func (f *overviewFeed) dropExpiredTournaments(ctx context.Context) {
	listed, err := f.sources.director.Public(ctx)
	err = f.sources.health.LogInternal(err)
	if err == nil && len(listed) != len(f.latest().Tournaments) {
		f.markListsStale()
	}
}

func (f *overviewFeed) publish(ctx context.Context) {
	f.mu.Lock()
	next := &notify.Overview{
		Tables:      f.published.Tables,
		Tournaments: f.published.Tournaments,
		Seeking:     countByGame(f.seeks),
		Seeks:       f.seeks[:min(len(f.seeks), maxSeeksShown)],
		Chat:        f.chat,
	}
	staleLists := f.staleLists
	f.staleLists = false
	f.mu.Unlock()

	next.People, next.Online = f.sources.roster.Latest(maxPeopleShown)
	sortByName(next.People)
	var err error
	if staleLists {
		err = f.sources.health.LogInternal(f.readLists(ctx, next))
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	f.published = next
	f.staleLists = f.staleLists || err != nil
	for reader := range f.readers {
		reader.PutOverview(next)
	}
}

func (f *overviewFeed) readLists(ctx context.Context, into *notify.Overview) error {
	if err := f.sources.health.RequireDatabase(); err != nil {
		return err
	}
	tables, candidates, err := f.sources.public.list(ctx)
	if err != nil {
		return err
	}
	tournaments, err := f.sources.director.Public(ctx)
	if err == nil {
		into.Tables, into.Tournaments, f.candidates = tables, tournaments, candidates
	}
	return err
}

func countByGame(seeks []notify.Seek) map[string]int {
	counts := map[string]int{}
	for _, seek := range seeks {
		counts[seek.Game]++
	}
	return counts
}

func sortByName(players []account.Player) {
	slices.SortFunc(players, func(a, b account.Player) int { return cmp.Compare(a.Name, b.Name) })
}

// overviewHandle implements frontend.Overview.
type overviewHandle struct {
	feed    *overviewFeed
	visitor *visitor.Visitor
}

func (h overviewHandle) Browse(on bool) {
	f, inbox := h.feed, h.visitor.Inbox
	f.mu.Lock()
	defer f.mu.Unlock()
	if !on {
		delete(f.readers, inbox)
	} else if h.visitor.Context().Err() == nil {
		f.readers[inbox] = true
		inbox.PutOverview(f.published)
	}
}

func (h overviewHandle) Latest() *notify.Overview { return h.feed.latest() }

func (h overviewHandle) Seeks() []notify.Seek {
	h.feed.mu.Lock()
	defer h.feed.mu.Unlock()
	return h.feed.seeks
}

func (h overviewHandle) Who() []account.Player {
	players, _ := h.feed.sources.roster.Latest(maxWho)
	sortByName(players)
	return players
}
