package lobby

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

// letter is news for one player, which only the nodes that they are on hear.
type letter struct {
	Account bool `json:"account,omitempty"` // their name, settings or mutes have changed, or a key asks to be linked

	Table      code.Code  `json:"table,omitempty"` // one of theirs has changed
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
		news := letter{Table: after.Code, Alert: alert(before, after, id)}
		if before == nil || before.Invites(id) {
			news.Challenger = after.Host.ID
		}
		for _, v := range l.lookingElsewhere(id, after.Code) {
			v.deliver(news, after)
		}
		l.letters.Tell(id, news)
	}
}

func sameNames(a, b *table.Snapshot) bool {
	return slices.EqualFunc(a.Seats, b.Seats, func(x, y table.Seat) bool { return x.Name == y.Name && x.Kind == y.Kind })
}

// alert is a sentence for a member, if the table now needs them or has ended.
func alert(before, after *table.Snapshot, id account.ID) string {
	title := after.Game.Info().Title
	switch {
	case before == nil && after.Invites(id):
		return after.Host.Name + " challenges you: " + after.Summary().Describe(after.Game.Info()) + "."
	case before == nil, !slices.Contains(after.Members(), id):
		return ""
	case len(after.SeatsOf(id)) > len(before.SeatsOf(id)): // they have just sat down themselves
		return ""
	case len(after.SeatsOf(id)) == len(after.Seats), !after.HasOtherPeople(id) && after.Status != table.Finished:
		return ""
	case after.Status == table.Finished && before.Status != table.Finished:
		return title + ": " + after.Verdict(id)
	case after.Asks(id) && !before.Asks(id):
		return title + ": " + after.NameOf(after.Offer.By) + " " + after.Offer.Kind.Words() + "."
	case after.Status == table.Playing && before.Status == table.Waiting:
		return "Your game of " + title + " has started."
	case after.IsTurnOf(id) && !before.IsTurnOf(id):
		return "It is your turn at " + title + "."
	}
	return ""
}

// tellAccount tells all of a player's connections that their account has changed.
func (l *Lobby) tellAccount(id account.ID) {
	l.tellAccountHere(id)
	l.letters.Tell(id, letter{Account: true})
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
	visits := l.lookingElsewhere(id, news.Table)
	if len(visits) == 0 {
		return
	}
	if s, err := l.hall.Get(l.ctx, news.Table); err == nil { // the table logs a failure
		for _, v := range visits {
			v.deliver(news, s)
		}
	}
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
