package lobby

import (
	"time"

	"arcade/internal/refusal"
)

const beatEvery = time.Second

// What players are told when PostgreSQL or NATS goes, and comes back.
const (
	databaseDown = "The arcade can't reach its database. Games and clocks wait until it is back."
	databaseBack = "The database is back. Play on."
	busDown      = "The arcade's servers have lost touch. Moves are slower, and chat may not arrive."
	busBack      = "The arcade's servers are in touch again."
)

var errDatabaseDown = refusal.New(refusal.Unavailable, databaseDown)

// outage is what is out of reach.
type outage struct{ database, bus bool }

// watchOutages keeps a heartbeat in PostgreSQL, from which the node learns what is down, and catches up once it is back.
func (l *Lobby) watchOutages() {
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	var downtime time.Duration
	for {
		lapsed := l.config.Bus.Lapsed()
		pulse, err := l.config.Store.Beat(l.ctx, lapsed)
		if l.ctx.Err() != nil {
			return
		}
		now := outage{database: err != nil, bus: lapsed || pulse.BusDown}
		if before := *l.outage.Swap(&now); before != now {
			l.tellOfOutage(before, now, err)
			l.roster.Hold(now.bus)
			l.missed()
			if before.database && !now.database || before.bus && !now.bus {
				l.review.expectWhole()
			}
		} else if err == nil && pulse.Downtime != downtime {
			l.missed()
		} else if now == (outage{bus: true}) {
			l.refreshShared()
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
		l.announceHere(databaseDown)
	case before.database && !now.database:
		log.Info("PostgreSQL is back")
		l.announceHere(databaseBack)
	}
	switch {
	case now.bus && !before.bus:
		log.Error("NATS is out of some node's reach, so moves are read from the database once a second", "this_node", l.config.Bus.Down())
		l.announceHere(busDown)
	case before.bus && !now.bus:
		log.Info("NATS is back")
		l.announceHere(busBack)
	}
}

// missed reads again all that other nodes may have changed unheard. It doesn't block.
func (l *Lobby) missed() {
	l.hall.CatchUp(l.outage.Load().bus)
	l.refreshShared()
}

func (l *Lobby) refreshShared() {
	l.notices.touchTables()
	l.director.wakeAll()
	signal(l.seeksChanged)
}

// explain names the cause of a failure, if it is known.
func (l *Lobby) explain(err error) error {
	if refusal.Is(err, refusal.Unavailable) && l.outage.Load().database {
		return errDatabaseDown
	}
	return err
}
