package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"arcade/internal/clock"
)

// idle leaves players alone: on one server in the lobby, and on another at untimed tables.
func (b bench) idle(ctx context.Context) (r report, err error) {
	lobby, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer lobby.stop()
	tables, err := b.serve(ctx, arcade)
	if err != nil {
		return r, err
	}
	defer tables.stop()
	if _, err := lobby.fillLobby(b.Connections); err != nil {
		return r, err
	}
	if _, err := tables.seatAtLongGames(b.Connections / 2); err != nil {
		return r, err
	}
	b.settle(ctx)
	inLobby, atTables := lobby.cpu(), tables.cpu()
	clock.Sleep(ctx, b.Duration)
	inLobby, atTables = lobby.cpu()-inLobby, tables.cpu()-atTables

	r.about = fmt.Sprintf("%d players who do nothing for %s; CPU a player and second", b.Connections, b.Duration)
	row := func(where string, used time.Duration) {
		micros := float64(used.Microseconds()) / b.Duration.Seconds() / float64(b.Connections)
		r.add(where, number(micros)+" µs", under(micros, 10, " µs"))
	}
	row("in the lobby", inLobby)
	row("at an untimed table", atTables)
	return r, errors.Join(context.Cause(lobby.ctx), context.Cause(tables.ctx))
}
