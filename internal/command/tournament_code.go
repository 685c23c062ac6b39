package command

import (
	"context"
	"slices"

	"arcade/internal/code"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
	"arcade/internal/tournament"
)

// pointToTournament names the right command for one who took a tournament's code for a table's.
// It looks only among those that the visitor can list, so it gives no private code away.
func pointToTournament(ctx context.Context, v *lobby.Visit, c code.Code, verb string, err error) error {
	if !refusal.Is(err, refusal.NoSuchTable) {
		return err
	}
	own, others, _ := v.Tournaments(ctx) // without the list, the plain refusal is still true
	if !slices.ContainsFunc(slices.Concat(own, others), func(t tournament.Summary) bool { return t.Code == c }) {
		return err
	}
	return refusal.New(refusal.NoSuchTable, "That is a tournament's code, not a table's. Use: tournament %s %s", verb, c)
}
