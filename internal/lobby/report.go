package lobby

import (
	"context"
	"errors"

	"arcade/internal/refusal"
	"arcade/internal/table"
)

// Refusal is what to tell the visitor about an error. A front end calls it once for each that it shows, which counts it.
func (v *Visit) Refusal(err error) *refusal.Error {
	refused := refusal.From(v.lobby.explain(err))
	v.lobby.config.Meter.Refused(refused.Code)
	return refused
}

// reportTurnedAway, when deferred, counts the refusal of someone who has no visit to count it by.
func (l *Lobby) reportTurnedAway(err *error) {
	if *err != nil {
		l.config.Meter.Refused(refusal.From(*err).Code)
	}
}

func (l *Lobby) addGauges() {
	l.config.Meter.Gauge("arcade_players", "Players and guests who are on this node.", l.crowd.size)
	l.config.Meter.Gauge("arcade_nodes", "Nodes that this one hears, itself included.", l.roster.Nodes)
	l.config.Meter.Gauge("arcade_tables", "Tables that are watched, or were used in the last 30 seconds.", l.registry.InMemory)
}

// reportVisit keeps all but a first visit out of the usual log, which a script that polls would fill.
func (l *Lobby) reportVisit(v *Visit) {
	l.config.Meter.Visited()
	if v.first {
		l.config.Log.Info("a player made an account", "player", v.Player().Name, "key", v.arrival.Key.Fingerprint, "from", v.arrival.From)
	}
	l.config.Log.Debug("a visit began", "player", v.Player().Name, "from", v.arrival.From)
}

// reportChange never logs a table's code, which is the key to a private one.
func (l *Lobby) reportChange(before, after *table.Snapshot) {
	if !after.Started {
		return
	}
	id := after.Game.Info().ID
	if before == nil || !before.Started {
		l.config.Meter.Started(id)
	}
	if after.Status == table.Finished && (before == nil || before.Status != table.Finished) {
		l.config.Meter.Finished(id, after.Outcome.Reason)
		l.config.Log.Info("a game ended", "game", id, "reason", after.Outcome.Reason, "seats", len(after.Seats), "rated", after.Terms.Rated)
	}
}

// fault logs an error that is the server's own, unless its cause has been logged. It passes a refusal, or nil, through.
func (l *Lobby) fault(err error) error {
	switch {
	case !refusal.IsFault(err), errors.Is(err, context.Canceled):
	case l.outage.Load().database:
		return errDatabaseDown
	default:
		l.config.Log.Error("a request failed", "error", err)
	}
	return err
}
