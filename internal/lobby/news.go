package lobby

import (
	"context"
	"slices"
	"sync"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

const maxAnnouncements = 10

// News is all that has happened since a visitor last looked. Of each thing it holds only the newest state.
type News struct {
	Tables      []*table.Snapshot // that the visitor watches
	Calls       []Call
	Elsewhere   []Elsewhere
	Tournaments []*tournament.Tournament // that the visitor hosts, has entered or watches
	Overview    *Overview                // while the visitor browses
	Account     bool                     // their name, settings or mutes have changed, or a key asks to be linked

	// To be shown wherever the visitor is.
	Announcements []string // from an admin
	Outages       []Outage
}

// Call is a table to which the visitor should go, and which they now watch.
type Call struct {
	Table    *table.Snapshot
	After    code.Code // the table whose rematch it is, if it is one
	Why      string    // sentences, for a game of a tournament
	Trailing bool      // a player whom the visitor follows is there
}

// Elsewhere is a change at a table of the visitor's that they don't watch.
type Elsewhere struct {
	Table *table.Snapshot
	Alert string // a sentence, if the table now needs them or has ended
}

// Next waits for news. It is for one goroutine, and fails only when the context or the visit ends.
func (v *Visit) Next(ctx context.Context) (News, error) {
	select {
	case <-v.inbox.ready:
	case <-ctx.Done():
		return News{}, ctx.Err()
	case <-v.ctx.Done():
		return News{}, context.Cause(v.ctx)
	}
	return v.TakeNews(), nil
}

// Topic is what a piece of news is about.
type Topic int

// The topics.
const (
	PersonalTopic Topic = iota // anything that is meant for this visitor
	TableTopic                 // a table that they watch
	OverviewTopic              // the lobby's lists and chat
)

// OnNews has a function called whenever news arrives, for a front end that keeps no goroutine waiting in Next.
// The function must not block or use the visit. Nil ends the calls.
func (v *Visit) OnNews(notify func(Topic)) {
	v.inbox.mu.Lock()
	defer v.inbox.mu.Unlock()
	v.inbox.notify = notify
}

// TakeNews is Next without the wait, so the news may be empty.
func (v *Visit) TakeNews() News {
	news, summonses := v.inbox.take()
	// The news has been taken, so it must not be lost to a context that ends now.
	for _, s := range summonses {
		if call, ok := v.answer(s); ok {
			news.Calls = append(news.Calls, call)
		}
	}
	for _, old := range news.Tables {
		if s, ok := v.followRematch(v.ctx, old); ok {
			news.Calls = append(news.Calls, Call{Table: s, After: old.Code})
		}
	}
	return news
}

// inbox is a visit's unread news. It has one slot for each table, in which the newest snapshot wins,
// so it never fills and never blocks a sender.
type inbox struct {
	ready chan struct{} // holds a signal while there may be news

	mu        sync.Mutex
	news      News
	summonses []summons
	told      outage
	notify    func(Topic)
}

func newInbox() *inbox { return &inbox{ready: make(chan struct{}, 1)} }

// Put makes an inbox a table.Mailbox.
func (in *inbox) Put(s *table.Snapshot) {
	in.updateTopic(TableTopic, func() {
		if i := slices.IndexFunc(in.news.Tables, func(old *table.Snapshot) bool { return old.Code == s.Code }); i >= 0 {
			in.news.Tables[i] = s
		} else {
			in.news.Tables = append(in.news.Tables, s)
		}
	})
}

// putElsewhere drops the oldest table when it holds maxFollowed.
func (in *inbox) putElsewhere(next Elsewhere) {
	in.update(func() {
		unread := in.news.Elsewhere
		if i := slices.IndexFunc(unread, func(old Elsewhere) bool { return old.Table.Code == next.Table.Code }); i >= 0 {
			if next.Alert == "" {
				next.Alert = unread[i].Alert
			}
			unread = slices.Delete(unread, i, i+1)
		}
		unread = append(unread, next)
		in.news.Elsewhere = unread[max(0, len(unread)-maxFollowed):]
	})
}

// putAnnouncement drops the oldest when it holds maxAnnouncements.
func (in *inbox) putAnnouncement(text string) {
	in.update(func() {
		in.news.Announcements = append(in.news.Announcements[max(0, len(in.news.Announcements)+1-maxAnnouncements):], text)
	})
}

func (in *inbox) putOverview(o *Overview) {
	in.updateTopic(OverviewTopic, func() { in.news.Overview = o })
}

func (in *inbox) putAccount()          { in.update(func() { in.news.Account = true }) }
func (in *inbox) putMatch(c code.Code) { in.putSummons(summons{table: c}) }

func (in *inbox) update(change func()) { in.updateTopic(PersonalTopic, change) }

func (in *inbox) updateTopic(topic Topic, change func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	change()
	in.announce(topic)
}

// announce wakes whoever reads the inbox. The caller holds its lock.
func (in *inbox) announce(topic Topic) {
	signal(in.ready)
	if in.notify != nil {
		in.notify(topic)
	}
}

func (in *inbox) take() (News, []summons) {
	in.mu.Lock()
	defer in.mu.Unlock()
	news, summonses := in.news, in.summonses
	in.news, in.summonses = News{}, nil
	return news, summonses
}

// signal leaves one signal in a channel with room for one.
func signal(ready chan<- struct{}) {
	select {
	case ready <- struct{}{}:
	default:
	}
}
