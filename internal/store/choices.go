package store

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/game"
)

// Choices is the part of a Store that remembers the clock and the table that each player chose last.
type Choices struct{ store *Store }

// Last lists what a player chose last, for each game in which they have chosen anything.
func (ch Choices) Last(ctx context.Context, id account.ID) ([]account.LastChoice, error) {
	return list(ctx, ch.store.reader,
		func(c *account.LastChoice) []any { return []any{&c.Game, &c.QuickClock, jsonOf(&c.NewTable)} },
		`SELECT game, quick_clock, new_table FROM last_choices WHERE player = $1`, id)
}

// RememberClock stores the clock that a player has chosen for a game's quick match.
func (ch Choices) RememberClock(ctx context.Context, id account.ID, gameID, control string) error {
	return ch.store.exec(ctx, `
		INSERT INTO last_choices (player, game, quick_clock) VALUES ($1, $2, $3)
		ON CONFLICT (player, game) DO UPDATE SET quick_clock = $3`, id, gameID, control)
}

// RememberTable stores the options with which a player has made a table.
func (ch Choices) RememberTable(ctx context.Context, id account.ID, gameID string, options []game.Setting) error {
	return ch.store.exec(ctx, `
		INSERT INTO last_choices (player, game, new_table) VALUES ($1, $2, $3)
		ON CONFLICT (player, game) DO UPDATE SET new_table = $3`, id, gameID, jsonOf(&options))
}
