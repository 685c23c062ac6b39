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
	s.record(ctx, "close", closed.Host, describe(closed.Game.Info().Title, string(c), closed.Terms.Private))
	done := fmt.Sprintf("Closed table %s, with no result.", c)
	if in := closed.Terms.Tournament.Code; in != "" {
		done += fmt.Sprintf(" Neither player scores, or in a knockout they play again. To give it a result: "+
			"tournament result %s %s @NAME", in, c)
	}
	return done, nil
}

// cancelTournament returns noTable if the code names no tournament either.
func (s Service) cancelTournament(ctx context.Context, c code.Code, noTable error) (string, error) {
	t, err := s.Tournaments.Cancel(ctx, c)
	if refusal.Is(err, refusal.NoSuchTable) {
		return "", noTable
	} else if err != nil {
		return "", err
	}
	s.record(ctx, "close", t.Host, describe(t.Kind(), string(c), t.Private()))
	return fmt.Sprintf("Cancelled the %s %s.", t.Name(), c), nil
}
