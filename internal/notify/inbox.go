package notify

import (
	"slices"
	"sync"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wakeup"
)

// An inbox drops its oldest item of a kind when it holds as many as it may.
const maxUnread, maxAnnouncements, maxSeekAlerts = 1000, 10, 20

// PendingRedirect is a Redirect whose table the visitor has yet to watch.
type PendingRedirect struct {
	Reason  RedirectReason
	Table   code.Code
	Pairing Pairing
}

// Inbox is a visit's unread news. It has one slot for each table and tournament, in which the newest state wins,
// so it never fills and never blocks a sender.
type Inbox struct {
	ready wakeup.Signal

	mu        sync.Mutex
	news      News
	redirects []PendingRedirect
	knownDown []Dependency // the outages that the visitor has been told of
	onNews    func(Topic)
}

// NewInbox returns an empty inbox.
func NewInbox() *Inbox { return &Inbox{ready: wakeup.New()} }

// Ready receives when there may be news.
func (in *Inbox) Ready() <-chan struct{} { return in.ready }

// OnNews has a function called whenever news arrives. The function must not block or use the inbox. Nil ends the calls.
func (in *Inbox) OnNews(notify func(Topic)) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.onNews = notify
}

// Take empties the inbox.
func (in *Inbox) Take() (News, []PendingRedirect) {
	in.mu.Lock()
	defer in.mu.Unlock()
	news, redirects := in.news, in.redirects
	in.news, in.redirects = News{}, nil
	return news, redirects
}

// Put replaces any unread snapshot of the same table. It makes an Inbox a table.Mailbox.
func (in *Inbox) Put(s *table.Snapshot) {
	in.update(TableTopic, func() {
		i := slices.IndexFunc(in.news.Tables, func(old *table.Snapshot) bool { return old.Code == s.Code })
		if i >= 0 {
			in.news.Tables[i] = s
		} else {
			in.news.Tables = append(in.news.Tables, s)
		}
	})
}

// PutTableAlert replaces any unread change at the same table, but keeps its alert unless the new change has one.
func (in *Inbox) PutTableAlert(next TableAlert) {
	in.update(PersonalTopic, func() {
		unread := in.news.TableAlerts
		i := slices.IndexFunc(unread, func(old TableAlert) bool { return old.Table.Code == next.Table.Code })
		if i >= 0 {
			isRetracted := unread[i].Alert.Kind == GameEnded && next.Table.Status != table.Finished
			if next.Alert.Kind == NoAlert && !isRetracted {
				next.Alert = unread[i].Alert
			}
			next.SilentChallenge = next.SilentChallenge || unread[i].SilentChallenge
			unread = slices.Delete(unread, i, i+1)
		}
		in.news.TableAlerts = appendBounded(unread, next, maxUnread)
	})
}

// PutRedirect adds a redirect. Of those to a followed player, only the latest is kept.
func (in *Inbox) PutRedirect(next PendingRedirect) {
	in.update(PersonalTopic, func() {
		unread := slices.DeleteFunc(in.redirects, func(old PendingRedirect) bool {
			return old.Reason == FollowedPlayer && next.Reason == FollowedPlayer
		})
		in.redirects = appendBounded(unread, next, maxUnread)
	})
}

// PutTournament replaces any unread state of the same tournament.
func (in *Inbox) PutTournament(t *tournament.Tournament) {
	in.update(PersonalTopic, func() {
		unread := slices.DeleteFunc(in.news.Tournaments, func(old *tournament.Tournament) bool { return old.Code == t.Code })
		in.news.Tournaments = appendBounded(unread, t, maxUnread)
	})
}

// PutSeekAlert replaces any unread alert about the same seek.
func (in *Inbox) PutSeekAlert(next SeekAlert) {
	in.update(PersonalTopic, func() {
		unread := slices.DeleteFunc(in.news.SeekAlerts, func(old SeekAlert) bool { return old.Seek.ID == next.Seek.ID })
		in.news.SeekAlerts = appendBounded(unread, next, maxSeekAlerts)
	})
}

// PutAnnouncement adds what an admin has typed.
func (in *Inbox) PutAnnouncement(text string) {
	in.update(PersonalTopic, func() {
		in.news.Announcements = appendBounded(in.news.Announcements, text, maxAnnouncements)
	})
}

// PutAdminMute replaces any unread word of a mute.
func (in *Inbox) PutAdminMute(mute AdminMute) {
	in.update(PersonalTopic, func() { in.news.AdminMute = &mute })
}

// PutOverview replaces any unread overview.
func (in *Inbox) PutOverview(o *Overview) { in.update(OverviewTopic, func() { in.news.Overview = o }) }

// PutAccountChanged says that something about the visitor's account has changed.
func (in *Inbox) PutAccountChanged() {
	in.update(PersonalTopic, func() { in.news.AccountChanged = true })
}

// PutPause says that the arcade has stood still for a while, and is running again.
func (in *Inbox) PutPause() {
	pause := Outage{Of: Process, Over: true}
	in.update(PersonalTopic, func() {
		if !slices.Contains(in.news.Outages, pause) {
			in.news.Outages = append(in.news.Outages, pause)
		}
	})
}

// PutOutages adds whichever outages have begun or ended since the visitor was last told.
// It asks isDown under the inbox's lock, so that of two callers who race, the later state wins.
func (in *Inbox) PutOutages(isDown func(Dependency) bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	var nowDown []Dependency
	for _, dependency := range []Dependency{Bus, Database} {
		down := isDown(dependency)
		if down {
			nowDown = append(nowDown, dependency)
		}
		if down != slices.Contains(in.knownDown, dependency) {
			in.news.Outages = slices.DeleteFunc(in.news.Outages, func(old Outage) bool { return old.Of == dependency })
			in.news.Outages = append(in.news.Outages, Outage{Of: dependency, Over: !down})
			in.wakeReader(PersonalTopic)
		}
	}
	in.knownDown = nowDown
}

func (in *Inbox) update(topic Topic, change func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	change()
	in.wakeReader(topic)
}

// wakeReader is called with the lock held.
func (in *Inbox) wakeReader(topic Topic) {
	in.ready.Send()
	if in.onNews != nil {
		in.onNews(topic)
	}
}

// appendBounded drops the oldest item when there would be more than a limit.
func appendBounded[T any](unread []T, next T, limit int) []T {
	return append(unread[max(0, len(unread)+1-limit):], next)
}
