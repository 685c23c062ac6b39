package lobby

import (
	"slices"
	"time"

	"arcade/internal/refusal"
)

const beatEvery = time.Second

var errDatabaseDown = refusal.New(refusal.Unavailable, "The arcade can't reach its database. Your games are saved. Try again soon.")

// Outage tells a visitor that something that the arcade needs has gone, or is back.
type Outage struct {
	Of       string // later news of the same thing replaces this
	Over     bool
	Headline string // short enough for any screen
	Detail   string
}

// Text is the whole of the news.
func (o Outage) Text() string { return o.Headline + " " + o.Detail }

func databaseOutage(down bool) Outage {
	if down {
		return Outage{"database", false, "The database is down. Your time will be given back.",
			"No move can be made until it is back. Then each clock returns to where it stood. Stay here, and you will be told."}
	}
	return Outage{"database", true, "The database is back. Play on.", "No move has been lost."}
}

func busOutage(down bool) Outage {
	if down {
		return Outage{"bus", false, "The servers have lost touch. Play on, more slowly.",
			"A move may take a second to show, chat may not arrive, and the list of who is here may be out of date."}
	}
	return Outage{"bus", true, "The servers are in touch again.", "Say again whatever went unanswered."}
}

// outage is what is out of reach.
type outage struct{ database, bus bool }

// watchOutages keeps a heartbeat in PostgreSQL, from which the node learns what is down, and catches up once it is back.
func (l *Lobby) watchOutages() {
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	var downtime time.Duration
	for {
		before, lapsed := *l.outage.Load(), l.config.Bus.Lapsed()
		pulse, err := l.config.Store.Beat(l.ctx, lapsed)
		if l.ctx.Err() != nil {
			return
		}
		// Only the database can say that every node is back on the bus.
		now := outage{database: err != nil, bus: lapsed || pulse.BusDown || before.bus && err != nil}
		switch l.outage.Store(&now); {
		case now != before:
			l.tellOfOutage(before, now, err)
			l.roster.Hold(now.bus)
			l.missed()
		case err == nil && pulse.Downtime != downtime:
			l.missed()
		case now == outage{bus: true}:
			l.doWithoutBus()
		}
		downtime = max(downtime, pulse.Downtime)
		select {
		case <-ticker.C:
		case <-l.ctx.Done():
			return
		}
	}
}

func (l *Lobby) tellOfOutage(before, now outage, cause error) {
	log := l.config.Log
	switch {
	case now.database && !before.database:
		log.Error("PostgreSQL is out of reach, so games wait", "error", cause)
	case before.database && !now.database:
		log.Info("PostgreSQL is back")
	}
	switch {
	case now.bus && !before.bus:
		log.Error("NATS is out of some node's reach, so moves are read from the database once a second", "this_node", l.config.Bus.Down())
	case before.bus && !now.bus:
		log.Info("NATS is back")
	}
	for _, v := range l.crowd.visits() {
		v.inbox.putOutages(l.outage.Load)
	}
}

// putOutages tells a visitor what has changed since they were last told. The state is read under the lock, so the latest wins.
func (in *inbox) putOutages(current func() *outage) {
	in.mu.Lock()
	defer in.mu.Unlock()
	put := func(next Outage) {
		in.news.Outages = append(slices.DeleteFunc(in.news.Outages, func(old Outage) bool { return old.Of == next.Of }), next)
		in.announce(PersonalTopic)
	}
	now := *current()
	if now.bus != in.told.bus {
		put(busOutage(now.bus))
	}
	if now.database != in.told.database {
		put(databaseOutage(now.database))
	}
	in.told = now
}

// explain names the cause of a failure, if it is known.
func (l *Lobby) explain(err error) error {
	if refusal.Is(err, refusal.Unavailable) && l.outage.Load().database {
		return errDatabaseDown
	}
	return err
}

// requireDatabase spares a caller the wait for one that hangs.
func (l *Lobby) requireDatabase() error {
	if l.outage.Load().database {
		return errDatabaseDown
	}
	return nil
}
