package lobby

import (
	"context"
	"slices"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

// WatchPlayer follows someone, in place of anyone else: each public table at which they sit down or move arrives as a Call.
// It returns their newest public table, which the visitor now watches, or nil if they have none.
func (v *Visit) WatchPlayer(ctx context.Context, name string) (account.Player, *table.Snapshot, error) {
	l := v.lobby
	player, err := v.named(ctx, name)
	if err != nil {
		return player, nil, err
	}
	v.UnwatchPlayer()
	if err := l.fans.add(v, player.ID); err != nil {
		return player, nil, err
	}
	v.swapTrail(l.trails.Subscribe(player.ID, v.inbox.putTrail))
	l.config.Bus.Flush() // so that a table too new for this list is heard of
	tables, err := l.config.Store.TablesOf(ctx, player.ID)
	tables = slices.DeleteFunc(tables, func(s table.Summary) bool { return s.Private || !s.Seated(player.ID) })
	if err != nil || len(tables) == 0 {
		return player, nil, l.fault(err)
	}
	newest := tables[max(0, slices.IndexFunc(tables, func(s table.Summary) bool { return s.Status == table.Playing }))].Code
	v.trail(newest)
	s, err := v.follow(ctx, newest)
	return player, s, err
}

// UnwatchPlayer undoes WatchPlayer. The visitor stays at the table that they have come to.
func (v *Visit) UnwatchPlayer() {
	v.lobby.fans.forget(v)
	v.swapTrail(nil)
	v.trail("")
}

// swapTrail stops the news of the player whom the visitor followed before.
func (v *Visit) swapTrail(stop func()) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.stopTrail != nil {
		v.stopTrail()
	}
	if v.stopTrail = stop; stop != nil && (v.arrival.Passing || v.ctx.Err() != nil) {
		stop()
	}
}

// leadFans calls those who follow a table's players to it, when it is where those players are.
func (l *Lobby) leadFans(before, after *table.Snapshot) {
	if after.Terms.Private {
		return
	}
	for _, seat := range after.Seats {
		id := seat.Player
		arrived := before == nil || len(before.SeatsOf(id)) == 0 || before.Started != after.Started
		if seat.IsPerson() && (arrived || before.IsTurnOf(id) && after.Steps() > before.Steps()) {
			for _, v := range l.fans.of(id) {
				v.inbox.putTrail(after.Code)
			}
			l.trails.Publish(id, after.Code)
		}
	}
}

func (in *inbox) putTrail(c code.Code) { in.putSummons(summons{table: c, trailing: true}) }

// trail notes the table to which a followed player has led the visitor, and returns the one before.
func (v *Visit) trail(c code.Code) (previous code.Code) {
	v.mu.Lock()
	defer v.mu.Unlock()
	previous, v.trailed = v.trailed, c
	return previous
}
