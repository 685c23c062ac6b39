package lobby

import (
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

// everyNode is the one key of the bulletins' topic.
const everyNode = "all"

// bulletin is news for every node. One field is set. None is sent for a move, so a move costs the same however many nodes there are.
type bulletin struct {
	Line         *chat.Line  `json:"line,omitempty"`
	WantsChat    bool        `json:"wants_chat,omitempty"` // a node has started
	Chat         []chat.Line `json:"chat,omitempty"`       // for such a node
	Announcement string      `json:"announcement,omitempty"`
	Lists        bool        `json:"lists,omitempty"` // the public tables or tournaments have changed
	Seeks        bool        `json:"seeks,omitempty"`
	Tournament   code.Code   `json:"tournament,omitempty"` // has changed
	Review       bool        `json:"review,omitempty"`     // the door may no longer let some in
	Dismissal    *dismissal  `json:"dismissal,omitempty"`
	Gag          *gag        `json:"gag,omitempty"`
}

// dismissal ends a player's visits: all of them, or those of one key or token.
type dismissal struct {
	Player account.ID     `json:"player"`
	Key    string         `json:"key,omitempty"`
	Token  code.Code      `json:"token,omitempty"`
	Why    *refusal.Error `json:"why"`
}

// gag is an admin's mute, or the end of one.
type gag struct {
	Player account.ID `json:"player"`
	On     bool       `json:"on"`
}

// post acts on a bulletin here, and has the other nodes do so.
func (l *Lobby) post(b bulletin) {
	l.obey(b)
	l.tellOthers(b)
}

func (l *Lobby) tellOthers(b bulletin) { l.bulletins.Publish(everyNode, b) }

// obey leaves whatever needs the database to another goroutine, lest chat wait behind it.
func (l *Lobby) obey(b bulletin) {
	switch {
	case b.Line != nil:
		l.notices.say(*b.Line)
	case b.WantsChat:
		l.tellOthers(bulletin{Chat: l.notices.latest().Chat})
	case b.Chat != nil:
		l.notices.startChat(b.Chat)
	case b.Announcement != "":
		l.announceHere(b.Announcement)
	case b.Lists:
		l.notices.touchTables()
	case b.Seeks:
		signal(l.seeksChanged)
	case b.Tournament != "":
		l.director.wake(b.Tournament)
	case b.Review:
		l.review.expect(time.Now())
	case b.Dismissal != nil:
		l.dismiss(*b.Dismissal)
	case b.Gag != nil:
		l.review.changes.Add(1)
		for _, v := range l.crowd.visitsOf(b.Gag.Player) {
			v.silenced.Store(b.Gag.On)
		}
	}
}

func (l *Lobby) dismiss(d dismissal) {
	l.review.changes.Add(1)
	for _, v := range l.crowd.visitsOf(d.Player) {
		if (d.Key == "" || d.Key == v.arrival.Key.Fingerprint) && (d.Token == "" || d.Token == v.arrival.Token) {
			v.end(d.Why)
		}
	}
}

func (l *Lobby) announceHere(text string) {
	for _, v := range l.crowd.visits() {
		v.inbox.putAnnouncement(text)
	}
}
