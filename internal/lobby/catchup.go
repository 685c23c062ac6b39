package lobby

import (
	"context"
	"maps"
	"slices"
	"time"

	"arcade/internal/account"
)

// catchUpEvery is how often each visitor's standing and tables are read again while the bus is down.
const catchUpEvery = 10 * time.Second

// missed reads again all that other nodes may have changed unheard. It doesn't block.
func (l *Lobby) missed() {
	l.registry.CatchUp(l.outage.Load().bus)
	l.refreshShared()
	l.review.expectWhole(time.Now())
}

// doWithoutBus looks in the database for what the bus would have told.
func (l *Lobby) doWithoutBus() {
	l.refreshShared()
	l.review.expectWhole(time.Now().Add(catchUpEvery))
}

func (l *Lobby) refreshShared() {
	l.notices.touchTables()
	l.director.wakeAll()
	signal(l.seeksChanged)
}

func (l *Lobby) catchUpAll() {
	for _, v := range l.crowd.visits() {
		if l.outage.Load().database { // its return brings another
			return
		}
		if l.fault(v.catchUp(l.ctx)) != nil {
			l.review.expectWhole(time.Now().Add(catchUpEvery))
		}
	}
}

// catchUp makes up for any letters that the visitor never got.
func (v *Visit) catchUp(ctx context.Context) error {
	l, id := v.lobby, v.Player().ID
	if err := l.rereadSelf(ctx, id); err != nil || v.arrival.Passing {
		return err
	}
	own, err := l.config.Store.TablesOf(ctx, id)
	if err != nil {
		return err
	}
	v.mu.Lock()
	heard := maps.Clone(v.heard)
	v.mu.Unlock()
	codes := slices.Collect(maps.Keys(heard))
	for _, s := range own {
		if heard[s.Code] == 0 && s.WaitsFor(id) {
			codes = append(codes, s.Code)
		}
	}
	for _, c := range slices.DeleteFunc(codes, v.follows) {
		s, err := l.registry.Get(ctx, c)
		if err != nil {
			return err
		}
		if v.noteHeard(letterAbout(s, id)) && s.ChangedSince(v.came) {
			v.deliver(reminder(s, id, heard[c] == 0), s)
		}
	}
	return nil
}

// noteDelivered keeps a later catch-up from repeating a letter.
func (l *Lobby) noteDelivered(id account.ID, news letter) {
	for _, v := range l.crowd.visitsOf(id) {
		v.noteHeard(news)
	}
}

// noteHeard remembers how far the visitor knows of one of their tables, and reports whether that is further than before.
func (v *Visit) noteHeard(news letter) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if news.Seq <= v.heard[news.Table] {
		return false
	}
	if v.heard[news.Table] = news.Seq; news.Last {
		delete(v.heard, news.Table)
	}
	return true
}
