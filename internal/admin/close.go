package admin

import (
	"context"
	"fmt"

	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// Close ends a table, or a tournament, with no result.
func (s Service) Close(ctx context.Context, c code.Code) (string, error) {
	closed, err := s.Tables.Do(ctx, c, table.Abort)
	if refusal.Is(err, refusal.NoSuchTable) {
		return s.cancelTournament(ctx, c, err)
	}
	if err != nil {
		return "", err
	}
	logged := string(c)
	if closed.Terms.Private { // Its code would show the game to whoever reads the log.
		logged = "private"
	}
	s.record("close", "table", logged, "game", closed.Game.Info().ID, "host", closed.Host.Name)
	return fmt.Sprintf("Closed table %s, with no result.", c), nil
}

// cancelTournament returns noTable if the code names no tournament either.
func (s Service) cancelTournament(ctx context.Context, c code.Code, noTable error) (string, error) {
	t, err := s.Tournaments.Cancel(ctx, c)
	if refusal.Is(err, refusal.NoSuchTable) {
		return "", noTable
	} else if err != nil {
		return "", err
	}
	s.record("close", "tournament", t.Name(), "host", t.Host.Name)
	return fmt.Sprintf("Cancelled the %s %s.", t.Name(), c), nil
}
