package lobby

import (
	"context"
	"maps"
	"sync"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

const (
	maxPeopleShown = 200
	maxTablesShown = 50 // that wait, and as many being played
	// noticeGap is the least time between two overviews, so that a rush of changes costs each screen no more than a few.
	noticeGap = 100 * time.Millisecond
)

// Overview is the lobby as everyone sees it. It never changes, and all who browse share it.
type Overview struct {
	Online  int
	People  []account.Player // the latest to arrive, by name
	Tables  []table.Summary  // public: those that wait, then those being played
	Seeking map[string]int   // how many wait for a quick match, by game
	Chat    []chat.Line      // for Heard to filter

	Tournaments []tournament.Summary // public: those that are on, then those that finished in the last day
}

// Browse says whether the visitor wants the Overview as news: at once, and then as it changes.
func (v *Visit) Browse(on bool) {
	n := v.lobby.notices
	n.mu.Lock()
	defer n.mu.Unlock()
	if !on {
		delete(n.readers, v.inbox)
		return
	}
	if v.ctx.Err() == nil {
		n.readers[v.inbox] = true
		v.inbox.putOverview(n.posted)
	}
}

// Overview is the lobby as it was last posted.
func (v *Visit) Overview() *Overview { return v.lobby.notices.latest() }

// noticeboard gathers changes for the next Overview.
type noticeboard struct {
	touched chan struct{} // holds a signal while there are changes to post

	mu          sync.Mutex
	readers     map[*inbox]bool
	posted      *Overview
	staleTables bool
	seeking     map[string]int
	chat        []chat.Line
}

func newNoticeboard() *noticeboard {
	n := &noticeboard{touched: make(chan struct{}, 1), readers: map[*inbox]bool{}, posted: &Overview{}}
	n.touchTables()
	return n
}

func (n *noticeboard) latest() *Overview {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.posted
}

func (n *noticeboard) touch() { signal(n.touched) }

func (n *noticeboard) change(do func()) {
	n.mu.Lock()
	do()
	n.mu.Unlock()
	n.touch()
}

func (n *noticeboard) touchTables() { n.change(func() { n.staleTables = true }) }

func (n *noticeboard) say(line chat.Line) {
	n.change(func() { n.chat = chat.Add(n.chat, line) })
}

// startChat gives a node that has just started what was said before.
func (n *noticeboard) startChat(lines []chat.Line) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.chat) == 0 {
		n.chat = lines
		n.touch()
	}
}

func (n *noticeboard) setSeeking(seeking map[string]int) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !maps.Equal(n.seeking, seeking) {
		n.seeking = seeking
		n.touch()
	}
}

func (l *Lobby) postNotices() {
	for {
		select {
		case <-l.notices.touched:
			l.postOverview()
		case <-l.ctx.Done():
			return
		}
		select {
		case <-time.After(noticeGap):
		case <-l.ctx.Done():
			return
		}
	}
}

func (l *Lobby) postOverview() {
	n := l.notices
	n.mu.Lock()
	next := &Overview{Tables: n.posted.Tables, Seeking: n.seeking, Chat: n.chat, Tournaments: n.posted.Tournaments}
	staleTables := n.staleTables
	n.staleTables = false
	n.mu.Unlock()

	next.People, next.Online = l.roster.Latest(maxPeopleShown)
	byName(next.People)
	var err error
	if staleTables {
		err = l.fault(l.readLists(next))
	}

	n.mu.Lock()
	defer n.mu.Unlock()
	n.posted, n.staleTables = next, n.staleTables || err != nil
	for reader := range n.readers {
		reader.putOverview(next)
	}
}

func (l *Lobby) readLists(into *Overview) error {
	if err := l.requireDatabase(); err != nil {
		return err
	}
	tables, err := l.publicTables(l.ctx)
	if err != nil {
		return err
	}
	tournaments, err := l.publicTournaments(l.ctx)
	if err == nil {
		into.Tables, into.Tournaments = tables, tournaments
	}
	return err
}

func (l *Lobby) publicTables(ctx context.Context) ([]table.Summary, error) {
	waiting, err := l.config.Store.PublicTables(ctx, table.Waiting, maxTablesShown)
	if err != nil {
		return nil, err
	}
	playing, err := l.config.Store.PublicTables(ctx, table.Playing, maxTablesShown)
	return append(waiting, playing...), err
}
