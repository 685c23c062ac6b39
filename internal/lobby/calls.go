package lobby

import (
	"fmt"
	"slices"

	"arcade/internal/chat"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// tournamentChanged tells everyone of a change that this node has stored. For a new tournament, before is nil.
func (l *Lobby) tournamentChanged(before, after *tournament.Tournament) {
	l.tellOfTournament(after)
	l.tellOthers(bulletin{Tournament: after.Code})
	if after.Private() || before != nil && before.Stage() == after.Stage() {
		return
	}
	l.post(bulletin{Lists: true})
	if after.Status == tournament.Finished {
		l.post(bulletin{Line: &chat.Line{Text: after.Verdict("")}})
	}
	l.announceTournament(after, before == nil)
}

// tellOfTournament tells those on this node whom it concerns of anything new, and calls the players of the games that have begun.
// The caller holds director.changing.
func (l *Lobby) tellOfTournament(t *tournament.Tournament) {
	last := l.director.told[t.Code]
	if last != nil && last.Seq >= t.Seq {
		return
	}
	l.director.told[t.Code] = t
	told := l.spectators.of(t.Code)
	for _, id := range t.Members() {
		told = append(told, slices.DeleteFunc(l.crowd.visitsOf(id), func(v *Visit) bool { return slices.Contains(told, v) })...)
	}
	begun := begunSince(last, t)
	for _, v := range told {
		v.inbox.putTournament(t)
		for _, g := range begun {
			v.callTo(t, g)
		}
	}
}

func begunSince(last, now *tournament.Tournament) []tournament.Game {
	if now.Status.Over() {
		return nil
	}
	if last == nil { // as when this node started after it was made
		return now.Running()
	}
	earlier := last.Running()
	return slices.DeleteFunc(now.Running(), func(g tournament.Game) bool {
		return slices.ContainsFunc(earlier, func(other tournament.Game) bool { return other.Table == g.Table })
	})
}

// callTo calls the visitor to a game if it is theirs.
func (v *Visit) callTo(t *tournament.Tournament, g tournament.Game) {
	seed := t.SeedOf(v.As(t.Code))
	if !slices.Contains(g.Seats[:], seed) {
		return
	}
	if secret := v.secretAt(t.Code); secret != v.secret {
		v.mu.Lock()
		v.returned[g.Table] = secret
		v.mu.Unlock()
	}
	m, _ := t.MatchOf(seed)
	v.inbox.putSummons(summons{table: g.Table, why: fmt.Sprintf("%s. %s. You play %s.", t.Name(), t.Occasion(m), t.Entrant(m.Other(seed)).Name)})
}

// noteResult has the director look at a tournament whose game has ended.
func (l *Lobby) noteResult(before, after *table.Snapshot) {
	if after.Terms.InTournament() && after.Status == table.Finished && before != nil && before.Status != table.Finished {
		l.director.wake(after.Terms.Tournament.Code)
	}
}

// putTournament replaces any unread state of the same one.
func (in *inbox) putTournament(t *tournament.Tournament) {
	in.update(func() {
		unread := slices.DeleteFunc(in.news.Tournaments, func(old *tournament.Tournament) bool { return old.Code == t.Code })
		in.news.Tournaments = appendLatest(unread, t)
	})
}
