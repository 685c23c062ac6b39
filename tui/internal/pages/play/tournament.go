package play

import (
	"time"

	"arcade/internal/code"
	"arcade/tui/internal/screen"
)

// Of reports whether this game is one of a tournament's. A nil Table is none.
func (t *Table) Of(c code.Code) bool { return t != nil && t.snap.Terms.Tournament.Code == c }

// wayOut leads to the table's tournament, if it has one, and otherwise to the lobby.
func (t *Table) wayOut() screen.Action {
	if terms := t.snap.Terms; terms.InTournament() {
		return screen.Escape("tournament", func() { t.session.Tournament(terms.Tournament.Code) })
	}
	return screen.Escape("lobby", t.session.Home)
}

// forfeit warns that a tournament will wait no longer: from the start for one who is not here, and otherwise near the end.
func (t *Table) forfeit(f *screen.Frame) string {
	const warning = time.Minute
	for _, seat := range t.snap.ToAct() {
		at, waits := t.snap.ForfeitsAt(seat)
		switch left := at.Sub(f.Now); {
		case !waits:
		case left > warning && t.snap.Seats[seat].Online:
			f.StaleAt(at.Add(-warning))
		case seat == t.seat():
			return f.Bad("Move within " + countdown(f, left) + ", or you forfeit.")
		default:
			return f.Faint(t.snap.NameOf(seat) + " forfeits in " + countdown(f, left) + ".")
		}
	}
	return ""
}
