package director

import (
	"slices"
	"time"

	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/tournament"
	"arcade/internal/visitor"
)

// publishChange tells everyone of a change that this node has stored. For a new tournament, before is nil.
// The caller holds the tournament's lock.
func (d *Director) publishChange(before, after *tournament.Tournament) {
	d.publishHere(after)
	d.config.Hub.BroadcastToOthers(notify.ClusterEvent{Tournament: after.Code})
	for _, changed := range d.subscribers {
		changed(before, after)
	}
}

// publishNew is publishChange for a tournament that has just been stored for the first time.
func (d *Director) publishNew(t *tournament.Tournament) {
	unlock := d.locks.lock(t.Code)
	defer unlock()
	d.publishChange(nil, t)
	if t.Schedule.IsSet() {
		d.markDue(t.Code)
	}
}

// changedElsewhere has a tournament that another node has changed read and published. If this node has never seen it,
// an empty state stands in, so that it is news even if it is over by the time that it is read.
func (d *Director) changedElsewhere(c code.Code) {
	d.mu.Lock()
	if d.published[c] == nil {
		d.published[c] = &tournament.Tournament{Code: c, Seq: -1, Status: tournament.Waiting}
	}
	d.mu.Unlock()
	d.markDue(c)
}

// publishHere tells the entrants and watchers on this node of a state that they have not heard of, and redirects the
// players of any games that have begun. The caller holds the tournament's lock.
func (d *Director) publishHere(t *tournament.Tournament) {
	d.mu.Lock()
	last := d.published[t.Code]
	// A tournament that is over and unknown here ended some time ago, and has only been read again.
	isNews := last == nil && !t.Status.Over() || last != nil && last.Seq < t.Seq
	if isNews {
		d.published[t.Code] = t
	}
	d.mu.Unlock()
	if !isNews {
		return
	}
	begun := gamesBegunSince(last, t)
	told := map[*visitor.Visitor]bool{}
	tell := func(v *visitor.Visitor) {
		if !told[v] {
			told[v] = true
			v.Inbox.PutTournament(t)
			redirectToOwnGame(v, t, begun)
		}
	}
	concerned := t.Members()
	if last != nil && !slices.Equal(last.Removed, t.Removed) {
		concerned = append(concerned, last.Members()...)
	}
	for i, id := range concerned {
		pauseInLargeField(i)
		if len(begun) > 0 {
			pauseForLongOpening(t)
		}
		for _, v := range d.config.Visitors.Of(id) {
			tell(v)
		}
	}
	for _, v := range d.watchers.To(t.Code) {
		tell(v)
		if t.Status.Over() { // It will not change again, so it must not count against the visitor's limit.
			d.watchers.Remove(v, t.Code)
		}
	}
}

// pauseForLongOpening is called before a table of the tournament is sent to a player. A long opening makes that so much
// work that even a few at once would keep every core from other players' moves.
func pauseForLongOpening(t *tournament.Tournament) {
	const movesPerMillisecond = 1000
	time.Sleep(time.Duration(len(t.Tables.Terms.Opening)/movesPerMillisecond) * time.Millisecond)
}

// pauseInLargeField is called before the work for the nth entrant or game. Past the first few it pauses, because
// waking dozens of connections at once would keep every core from other players' moves.
func pauseInLargeField(n int) {
	const atOnce, pause = 16, time.Millisecond
	if n > atOnce {
		time.Sleep(pause)
	}
}

// gamesBegunSince takes a nil last state for a tournament that this node has not seen, as just after it has started.
func gamesBegunSince(last, now *tournament.Tournament) []tournament.Game {
	if now.Status.Over() {
		return nil
	}
	if last == nil {
		return now.Running()
	}
	earlier := last.Running()
	return slices.DeleteFunc(now.Running(), func(g tournament.Game) bool {
		return slices.ContainsFunc(earlier, func(other tournament.Game) bool { return other.Table == g.Table })
	})
}

// redirectToOwnGame sends a visitor to whichever of some games is theirs, if any.
func redirectToOwnGame(v *visitor.Visitor, t *tournament.Tournament, games []tournament.Game) {
	seed := t.SeedOf(v.IDAt(t.Code))
	for _, g := range games {
		if !slices.Contains(g.Seats[:], seed) {
			continue
		}
		v.CarryGuestOver(t.Code, g.Table)
		v.Inbox.PutRedirect(notify.PendingRedirect{
			Reason:  notify.TournamentGame,
			Table:   g.Table,
			Pairing: notify.Pairing{Tournament: t, Seed: seed},
		})
	}
}
