package lobby

import (
	"log/slog"

	"arcade/internal/cluster/presence"
	"arcade/internal/metrics"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

// activityLog tells the host, by metrics and the log, of visits and games.
type activityLog struct {
	meter *metrics.Meter
	log   *slog.Logger
}

func newActivityLog(
	meter *metrics.Meter, log *slog.Logger, tables *table.Registry, visitors *visitor.Registry, roster *presence.Roster,
) activityLog {
	meter.Gauge("arcade_players", "Players and guests who are on this node.", visitors.CountPlayers)
	meter.Gauge("arcade_nodes", "Nodes that this one hears, itself included.", roster.Nodes)
	meter.Gauge("arcade_tables", "Tables that are watched, or were used in the last 30 seconds.", tables.InMemory)
	a := activityLog{meter, log}
	tables.Subscribe(a.tableChanged)
	return a
}

// visitBegan keeps all but a first visit out of the usual log, which a script that polls would otherwise fill.
func (a activityLog) visitBegan(v *visitor.Visitor) {
	a.meter.Visited()
	name, from := v.Player().Name, v.Arrival.From
	if v.IsNewAccount() {
		a.log.Info("a player made an account", "player", name, "key", v.Arrival.Key.Fingerprint, "from", from)
	}
	a.log.Debug("a visit began", "player", name, "from", from)
}

// tableChanged never logs a table's code, which is the key to a private one.
func (a activityLog) tableChanged(before, after *table.Snapshot) {
	if !after.Started {
		return
	}
	id := after.Game.Info().ID
	if before == nil || !before.Started {
		a.meter.Started(id)
	}
	if before != nil && after.Retractions > before.Retractions {
		// A counter can't go down, so the game counts as started again. That keeps the number under way right.
		a.meter.Started(id)
		a.log.Info("a result was taken back", "game", id)
	}
	if after.Status == table.Finished && (before == nil || before.Status != table.Finished) {
		reason := after.Outcome.Reason
		a.meter.Finished(id, reason)
		a.log.Info("a game ended", "game", id, "reason", reason, "seats", len(after.Seats), "rated", after.Terms.Rated)
	}
}
