package admin

import (
	"context"
	"fmt"

	"arcade/internal/code"
	"arcade/internal/refusal"
)

// Close ends a table, or a tournament, with no result.
func (d Desk) Close(ctx context.Context, c code.Code) (string, error) {
	s, err := d.Floor.Abort(ctx, c)
	if refusal.Is(err, refusal.NoSuchTable) {
		return d.cancelTournament(ctx, c, err)
	}
	if err != nil {
		return "", err
	}
	logged := string(c)
	if s.Terms.Private { // its code would show the game to whoever reads the log
		logged = "private"
	}
	d.record("close", "table", logged, "game", s.Game.Info().ID, "host", s.Host.Name)
	return fmt.Sprintf("Closed table %s, with no result.", c), nil
}

// cancelTournament returns noTable if the code names no tournament either.
func (d Desk) cancelTournament(ctx context.Context, c code.Code, noTable error) (string, error) {
	t, err := d.Floor.CancelTournament(ctx, c)
	if refusal.Is(err, refusal.NoSuchTable) {
		return "", noTable
	} else if err != nil {
		return "", err
	}
	d.record("close", "tournament", t.Name(), "host", t.Host.Name)
	return fmt.Sprintf("Cancelled the %s %s.", t.Name(), c), nil
}
