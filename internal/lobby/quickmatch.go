package lobby

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"time"

	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
)

// renewEvery is how often this node's seeks are renewed, and paired again with their wider reach.
const renewEvery = time.Second

// seekRequest replaces a visit's seek with another, or with none.
type seekRequest struct {
	visit *Visit
	seek  *store.Seek
	done  chan error
}

// Seek asks for a quick match, in place of any earlier seek. The match arrives as a Call.
func (v *Visit) Seek(ctx context.Context, gameID string) error {
	if err := v.requireRoom(ctx); err != nil {
		return err
	}
	g, err := v.Game(gameID)
	if err != nil {
		return err
	}
	me, err := v.occupant(ctx, g)
	if err != nil {
		return err
	}
	v.sought.Store(true)
	return v.tellMatchmaker(&store.Seek{ID: rand.Text(), Game: g.Info().ID, Seat: me, Since: time.Now()})
}

// Unseek withdraws the visitor's seek. A match made just before still arrives.
func (v *Visit) Unseek() {
	if v.sought.Load() {
		_ = v.tellMatchmaker(nil) // a seek that can't be dropped runs out
	}
}

func (v *Visit) tellMatchmaker(s *store.Seek) error {
	request := seekRequest{visit: v, seek: s, done: make(chan error, 1)}
	select {
	case v.lobby.seeks <- request:
		return <-request.done
	case <-v.lobby.ctx.Done():
		return errShutdown
	}
}

// matchmaker keeps this node's seeks in the store, and pairs them with any node's.
// Those who wait are all far apart in rating, so they are few.
type matchmaker struct {
	*Lobby
	own     map[*Visit]store.Seek
	waiting []store.Seek // on every node, as last read
	untold  bool         // the other nodes have yet to hear of a change
}

func (l *Lobby) matchSeeks() {
	m := matchmaker{Lobby: l, own: map[*Visit]store.Seek{}}
	var tick <-chan time.Time
	for {
		if tick == nil && len(m.own)+len(m.waiting) > 0 {
			tick = time.After(renewEvery)
		}
		select {
		case request := <-l.seeks:
			request.done <- l.fault(m.replace(request.visit, request.seek))
		case <-l.seeksChanged:
			_ = l.fault(m.pairAll()) // here and below, the next tick tries again
		case <-tick:
			tick = nil
			_ = l.fault(m.renew())
		case <-l.ctx.Done():
			for v := range m.own {
				m.drop(v)
			}
			return
		}
		if m.untold {
			m.untold = false
			l.tellOthers(bulletin{Seeks: true})
		}
	}
}

func (m *matchmaker) replace(v *Visit, next *store.Seek) error {
	if _, seeking := m.own[v]; !seeking && next == nil {
		return nil
	}
	m.drop(v)
	if next != nil {
		if err := m.config.Store.RenewSeeks(m.ctx, *next); err != nil {
			return err
		}
		m.own[v], m.untold = *next, true
	}
	_ = m.fault(m.pairAll()) // the seek stands, and the next tick tries again
	return nil
}

// drop ends a visit's seek, and calls the visitor to its table if it has one.
func (m *matchmaker) drop(v *Visit) {
	seek, seeking := m.own[v]
	if !seeking {
		return
	}
	delete(m.own, v)
	m.untold = true
	paired, err := m.config.Store.DropSeek(context.WithoutCancel(m.ctx), seek.ID)
	_ = m.fault(err) // it runs out
	if paired = cmp.Or(seek.Paired, paired); paired != "" {
		v.inbox.putMatch(paired)
	}
}

func (m *matchmaker) renew() error {
	if len(m.own) > 0 {
		if err := m.config.Store.RenewSeeks(m.ctx, slices.Collect(maps.Values(m.own))...); err != nil {
			return err
		}
	}
	return m.pairAll()
}

// pairAll seats all who can be matched.
func (m *matchmaker) pairAll() error {
	for {
		if err := m.read(); err != nil {
			return err
		}
		first, second, found := nextPair(m.waiting, m.isOwn)
		if !found {
			return nil
		}
		if err := m.seat(first, second); err != nil && !errors.Is(err, table.ErrOvertaken) {
			return err
		}
	}
}

// read learns who waits, and calls those of this node's who have been paired.
func (m *matchmaker) read() error {
	all, err := m.config.Store.Seeks(m.ctx)
	if err != nil {
		return err
	}
	for v, seek := range m.own {
		i := slices.IndexFunc(all, func(s store.Seek) bool { return s.ID == seek.ID })
		seek.Seat.Name = v.Player().Name // as it is by now
		m.own[v] = seek
		switch {
		case i < 0: // it has run out, and the next tick renews it
		case all[i].Paired != "" || v.ctx.Err() != nil:
			m.own[v] = all[i]
			m.drop(v)
			all = slices.Delete(all, i, i+1)
		default:
			all[i] = seek
		}
	}
	m.waiting = slices.DeleteFunc(all, func(s store.Seek) bool { return s.Paired != "" })
	seeking := map[string]int{}
	for _, s := range m.waiting {
		seeking[s.Game]++
	}
	m.notices.setSeeking(seeking)
	return nil
}

func (m *matchmaker) isOwn(seek store.Seek) bool {
	for _, own := range m.own {
		if own.ID == seek.ID {
			return true
		}
	}
	return false
}

// seat makes a table for two. A player who seeks on two connections gets the one game, on both.
func (m *matchmaker) seat(first, second store.Seek) error {
	g, err := m.config.Catalog.Game(first.Game)
	if err != nil {
		return err
	}
	setup, err := table.QuickSetup(g, first.Seat, second.Seat)
	if err != nil {
		return err
	}
	claimed := slices.DeleteFunc(slices.Clone(m.waiting), func(s store.Seek) bool {
		return s.Game != first.Game || s.Seat.Player != first.Seat.Player && s.Seat.Player != second.Seat.Player
	})
	return m.registry.OpenAll(map[code.Code]table.Setup{code.New(): setup}, func(opened []table.Change) error {
		return m.config.Store.PairSeeks(m.ctx, claimed, opened[0])
	})
}
