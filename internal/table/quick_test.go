package table_test

import (
	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/table"
)

// quickSetup is a quick match on the game's usual clock.
func quickSetup(g game.Game, first, second account.ID) (table.Setup, error) {
	control, err := table.QuickClock(g.Info(), nil)
	if err != nil {
		return table.Setup{}, err
	}
	return table.QuickSetup(g, control, table.Person(player(first), 0), table.Person(player(second), 0))
}
