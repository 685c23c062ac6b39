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
	// touchLasts is how long a player counts as online after a request that came with no connection.
	touchLasts = time.Minute
	// Beyond exactWatchers, a change in the number of watchers alone is published at most once in each recountGap.
	// Otherwise filling a table with watchers would cost the square of their number.
	exactWatchers, recountGap = 20, time.Second
)

// Mailbox takes a table's snapshots.
type Mailbox interface {
	// Put replaces any snapshot of the table that has not been read yet, so it never blocks the table.
	Put(s *Snapshot)
}

// Watch puts each new snapshot of a table in a mailbox, and counts its owner as there.
func (h *Registry) Watch(ctx context.Context, c code.Code, id account.ID, mailbox Mailbox) (*Snapshot, error) {
	return h.ask(ctx, c, func(t *live) error {
		t.audience.remove(mailbox)
		t.audience.present[id] = append(t.audience.present[id], mailbox)
		t.refresh()
		t.audience.mailboxes[mailbox] = id
		return nil
	})
}

// Unwatch undoes Watch.
func (h *Registry) Unwatch(c code.Code, mailbox Mailbox) {
	_, _ = h.send(h.ctx, c, func(t *live) error { // fails only when the registry has closed
		if t.audience.remove(mailbox) {
			t.refresh()
		}
		return nil
	})
}

// Touch counts a seated player as there for a minute.
func (h *Registry) Touch(ctx context.Context, c code.Code, id account.ID) (*Snapshot, error) {
	return h.ask(ctx, c, func(t *live) error {
		if len(t.now.SeatsOf(id)) > 0 {
			t.audience.touched[id] = time.Now().Add(touchLasts)
			t.refresh()
		}
		return nil
	})
}

// Say adds a line to a table's chat, which lasts while some node has the table in memory.
func (h *Registry) Say(ctx context.Context, c code.Code, line chat.Line) (*Snapshot, error) {
	return h.send(ctx, c, func(t *live) (err error) {
		defer h.RecoverPanic(&err)
		if !t.attended() { // where someone is, the talk goes on even while the log can't be read
			if err := t.handle(func(*live) error { return nil }); err != nil {
				return err
			}
		}
		t.chat = chat.Add(t.chat, line)
		t.refresh()
		t.tell(News{Line: &line})
		return nil
	})
}

// mark writes the chat, and who is there, into a snapshot, and reports whether that changed more than its count of watchers.
func (t *live) mark(s *Snapshot) (changed bool) {
	now := time.Now()
	maps.DeleteFunc(t.audience.touched, func(_ account.ID, until time.Time) bool { return !until.After(now) })
	there := t.everywhere(s, now)
	for i := range s.Seats {
		seat := &s.Seats[i]
		online := seat.Kind == Bot || seat.IsPerson() && (slices.Contains(there.Players, seat.Player) || t.registry.busDown.Load())
		if online != seat.Online || seat.awaySince.IsZero() {
			changed, seat.Online, seat.awaySince = true, online, now
		}
	}
	changed = changed || !slices.Equal(t.chat, s.Chat)
	s.Watchers, s.Chat = there.Watchers, t.chat
	return changed
}

// audience is who is at a table.
type audience struct {
	mailboxes map[Mailbox]account.ID
	present   map[account.ID][]Mailbox
	touched   map[account.ID]time.Time // until when
	recount   time.Time                // when to publish a number of watchers that was held back, or zero
}

func newAudience() audience {
	return audience{
		mailboxes: map[Mailbox]account.ID{},
		present:   map[account.ID][]Mailbox{},
		touched:   map[account.ID]time.Time{},
	}
}

// remove reports whether the mailbox was there.
func (a audience) remove(mailbox Mailbox) bool {
	id, ok := a.mailboxes[mailbox]
	if ok {
		delete(a.mailboxes, mailbox)
		if a.present[id] = slices.DeleteFunc(a.present[id], func(other Mailbox) bool { return other == mailbox }); len(a.present[id]) == 0 {
			delete(a.present, id)
		}
	}
	return ok
}

// deliver puts a snapshot in every mailbox, the players' first.
func (a audience) deliver(s *Snapshot) {
	players := members(s.occupants(), "")
	for _, id := range players {
		for _, mailbox := range a.present[id] {
			mailbox.Put(s)
		}
	}
	for mailbox, id := range a.mailboxes {
		if !slices.Contains(players, id) {
			mailbox.Put(s)
		}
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

// nextChange is when the next touch wears off or the watchers are to be counted again, or zero.
func (a audience) nextChange() time.Time {
	next := a.recount
	for _, until := range a.touched {
		next = clock.Sooner(next, until)
	}
	return next
}
