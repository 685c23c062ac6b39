package lobby

import (
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

// letter is news for one player, which only the nodes that they are on hear.
type letter struct {
	Account bool `json:"account,omitempty"` // their name, settings or mutes have changed, or a key asks to be linked

	Table      code.Code  `json:"table,omitempty"` // one of theirs has changed
	Seq        int        `json:"seq,omitempty"`
	Last       bool       `json:"last,omitempty"` // it has ended, or is theirs no more
	Alert      string     `json:"alert,omitempty"`
	Challenger account.ID `json:"challenger,omitempty"` // if they have muted this player, there is no alert
}

// tableChanged tells a table's members who are looking elsewhere, and the lobby if its list has changed.
func (l *Lobby) tableChanged(before, after *table.Snapshot) {
	l.reportChange(before, after)
	l.noteResult(before, after)
	l.leadFans(before, after)
	l.announceTable(before, after)
	if !after.Terms.Private && (before == nil || before.Status != after.Status || !sameNames(before, after)) {
		l.post(bulletin{Lists: true})
	}
	members := after.Members()
	if before != nil { // one who has just left may still have the table in a list
		members = append(members, slices.DeleteFunc(before.Members(), func(id account.ID) bool { return slices.Contains(members, id) })...)
	}
	for _, id := range members {
		news := letterAbout(after, id)
		news.Alert = alert(before, after, id)
		if before == nil || before.Invites(id) {
			news.Challenger = after.Host.ID
		}
		for _, v := range l.lookingElsewhere(id, after.Code) {
			v.deliver(news, after)
		}
		l.noteDelivered(id, news)
		l.letters.Publish(id, news)
	}
}

func letterAbout(s *table.Snapshot, id account.ID) letter {
	return letter{Table: s.Code, Seq: s.Seq, Last: s.Status == table.Finished || !slices.Contains(s.Members(), id)}
}

func sameNames(a, b *table.Snapshot) bool {
	return slices.EqualFunc(a.Seats, b.Seats, func(x, y table.Seat) bool { return x.Name == y.Name && x.Kind == y.Kind })
}

// tellAccount tells all of a player's connections that their account has changed.
func (l *Lobby) tellAccount(id account.ID) {
	l.tellAccountHere(id)
	l.letters.Publish(id, letter{Account: true})
}

func (l *Lobby) tellAccountHere(id account.ID) {
	for _, v := range l.crowd.visitsOf(id) {
		v.inbox.putAccount()
	}
}

// receive acts on a letter from another node.
func (l *Lobby) receive(id account.ID, news letter) {
	if news.Account {
		_ = l.fault(l.rereadSelf(l.ctx, id))
		return
	}
	if visits := l.lookingElsewhere(id, news.Table); len(visits) > 0 {
		s, err := l.registry.Get(l.ctx, news.Table)
		if err != nil { // the table has logged it
			l.review.expectWhole(time.Now())
			return
		}
		for _, v := range visits {
			v.deliver(news, s)
		}
	}
	l.noteDelivered(id, news)
}

func (l *Lobby) lookingElsewhere(id account.ID, c code.Code) []*Visit {
	return slices.DeleteFunc(l.crowd.visitsOf(id), func(v *Visit) bool { return v.follows(c) })
}

func (v *Visit) deliver(news letter, s *table.Snapshot) {
	if v.mutes(news.Challenger) {
		news.Alert = ""
	}
	v.inbox.putElsewhere(Elsewhere{Table: s, Alert: news.Alert})
}
