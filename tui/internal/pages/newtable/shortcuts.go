package newtable

import (
	"cmp"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/screen"
)

// Against starts the standard game at once. The player goes first. The opponent is a bot, or "me" for
// hot seat. The clock is empty for none.
func Against(s *screen.Session, g game.Game, opponent, clock string) {
	s.Check(create(s, g, []game.Setting{
		{Name: "seats", Value: "me," + opponent},
		{Name: "order", Value: "listed"},
		{Name: "clock", Value: cmp.Or(clock, "none")},
	}))
}

// ForFriend opens the standard game at a private table, so that no stranger takes the seat first.
func ForFriend(s *screen.Session, g game.Game) {
	s.Check(create(s, g, []game.Setting{{Name: "private", Value: "true"}}))
}

func create(s *screen.Session, g game.Game, settings []game.Setting) error {
	return s.GoToTable(func() (*table.Snapshot, error) { return s.Visit.Tables.New(s.Ctx, g.Info().ID, settings) })
}
