package table

import (
	"context"
	"maps"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/clock"
	"arcade/internal/code"
)

const (
	// touchTTL is how long a player counts as online after a request that has no lasting connection, as over HTTP.
	touchTTL = time.Minute
	// exactWatchers is the largest audience in which every arrival and departure is published at once.
	// With no such limit, filling a table with watchers would cost the square of their number.
	exactWatchers = 20
	// recountInterval is how often a larger audience's size is published, if nothing else changes.
	recountInterval = time.Second
)

// Mailbox receives a table's snapshots.
type Mailbox interface {
	// Put replaces any snapshot of the table that has not been read yet, so it never blocks the table.
	Put(s *Snapshot)
}

// Watch puts each new snapshot of a table in a mailbox, and counts its owner as present.
func (r *Registry) Watch(ctx context.Context, c code.Code, id account.ID, mailbox Mailbox) (*Snapshot, error) {
	return r.sendFresh(ctx, c, func(t *liveTable) error {
		t.audience.remove(mailbox)
		t.audience.present[id] = append(t.audience.present[id], mailbox)
		t.refresh()
		t.audience.mailboxes[mailbox] = id
		return nil
	})
}

// Unwatch undoes Watch.
func (r *Registry) Unwatch(c code.Code, mailbox Mailbox) {
	// This fails only when the registry has closed, and then there is nothing to undo.
	_, _ = r.send(r.ctx, c, func(t *liveTable) error {
		removed := t.audience.remove(mailbox)
		if removed {
			t.refresh()
		}
		return nil
	})
}

// Touch counts a seated player as present for a minute. It is for clients that have no lasting connection.
func (r *Registry) Touch(ctx context.Context, c code.Code, id account.ID) (*Snapshot, error) {
	return r.sendFresh(ctx, c, func(t *liveTable) error {
		if len(t.current.SeatsOf(id)) > 0 {
			t.audience.touched[id] = time.Now().Add(touchTTL)
			t.refresh()
		}
		return nil
	})
}

// Say adds a line to a table's chat, which lasts while some node has the table in memory.
func (r *Registry) Say(ctx context.Context, c code.Code, line chat.Line) (*Snapshot, error) {
	return r.send(ctx, c, func(t *liveTable) (err error) {
		defer r.RecoverPanic(&err)
		// An attended table skips the update, so that its chat goes on even while the log can't be read.
		if !t.attended() {
			if err := t.handle(noOp); err != nil {
				return err
			}
		}
		t.chat = chatOf(t.current, t.chat).with(line)
		t.refresh()
		t.broadcast(ReplicaMessage{Line: &line})
		return nil
	})
}

// ForgetPlayer drops what a player has said at every table in memory, and has their tables read any new entries.
func (r *Registry) ForgetPlayer(ctx context.Context, id account.ID) {
	r.mu.Lock()
	loaded := slices.Collect(maps.Keys(r.tables))
	r.mu.Unlock()
	for _, c := range loaded {
		// A table that fails has logged why, and reads its log again at its next request.
		_, _ = r.send(ctx, c, func(t *liveTable) (err error) {
			defer r.RecoverPanic(&err)
			if t.current == nil {
				return nil
			}
			if kept := chat.Without(t.chat, id); len(kept) < len(t.chat) {
				t.chat = kept
				t.publish(t.current.clone())
			}
			if !slices.Contains(t.current.Members(), id) {
				return nil
			}
			t.stale = true
			return t.handle(noOp)
		})
	}
}

// fillPresence writes the chat, and who is present on any node, into a snapshot.
// It reports whether that changed anything but the number of watchers, or lines that the players can't hear.
func (t *liveTable) fillPresence(s *Snapshot) (changed bool) {
	now := time.Now()
	maps.DeleteFunc(t.audience.touched, func(_ account.ID, until time.Time) bool { return !until.After(now) })
	t.replicas.dropExpired(now)
	present := t.replicas.addAttendance(t.audience.attendance(s))
	// While the bus is down a player may be on a node that can't be heard, so everyone counts as online.
	busDown := t.registry.busDown.Load()
	for i := range s.Seats {
		seat := &s.Seats[i]
		online := seat.Kind == Bot || seat.IsPerson() && (busDown || slices.Contains(present.Players, seat.Player))
		if online != seat.Online || seat.awaySince.IsZero() {
			seat.Online, seat.awaySince = online, now
			changed = true
		}
	}
	said := chatOf(s, t.chat)
	if !slices.Equal(said.lines, s.Chat.lines) {
		changed = changed || !slices.Equal(said.heardByPlayers(), s.Chat.heardByPlayers())
	}
	s.Watchers, s.Chat = present.Watchers, said
	return changed
}

// audience is the players and watchers who are at a table on this node.
type audience struct {
	mailboxes map[Mailbox]account.ID
	present   map[account.ID][]Mailbox
	touched   map[account.ID]time.Time // until when each player with no connection counts as online
	recountAt time.Time                // when to publish a number of watchers that was held back, or zero
}

func newAudience() audience {
	return audience{
		mailboxes: map[Mailbox]account.ID{},
		present:   map[account.ID][]Mailbox{},
		touched:   map[account.ID]time.Time{},
	}
}

// remove takes a mailbox out of the audience, and reports whether it was in it.
func (a audience) remove(mailbox Mailbox) bool {
	id, ok := a.mailboxes[mailbox]
	if !ok {
		return false
	}
	delete(a.mailboxes, mailbox)
	a.present[id] = slices.DeleteFunc(a.present[id], func(other Mailbox) bool { return other == mailbox })
	if len(a.present[id]) == 0 {
		delete(a.present, id)
	}
	return true
}

// deliver puts a snapshot in every mailbox, the players' first.
func (a audience) deliver(s *Snapshot) {
	players := members(s.occupants(), "")
	for _, id := range players {
		a.deliverTo(id, s)
	}
	for mailbox, id := range a.mailboxes {
		if !slices.Contains(players, id) {
			mailbox.Put(s)
		}
	}
}

// deliverToWatchers puts a snapshot in the mailboxes of those who hear all of its chat.
func (a audience) deliverToWatchers(s *Snapshot) {
	for mailbox, id := range a.mailboxes {
		if !s.Chat.HeldFrom(id) {
			mailbox.Put(s)
		}
	}
}

func (a audience) deliverTo(id account.ID, s *Snapshot) {
	for _, mailbox := range a.present[id] {
		mailbox.Put(s)
	}
}

func (a audience) attendance(s *Snapshot) Attendance {
	here := Attendance{Watchers: len(a.present)}
	for _, seat := range s.Seats {
		if !seat.IsPerson() || slices.Contains(here.Players, seat.Player) {
			continue
		}
		connected := len(a.present[seat.Player]) > 0
		if connected {
			here.Watchers--
		}
		if _, touched := a.touched[seat.Player]; connected || touched {
			here.Players = append(here.Players, seat.Player)
		}
	}
	return here
}

func (a audience) empty() bool { return len(a.mailboxes) == 0 && len(a.touched) == 0 }

// nextChange is when the next Touch expires or the watchers are to be counted again, or zero.
func (a audience) nextChange() time.Time {
	next := a.recountAt
	for _, until := range a.touched {
		next = clock.Sooner(next, until)
	}
	return next
}
