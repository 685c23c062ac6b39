package play

import (
	"slices"
	"time"

	"arcade/internal/table"
	"arcade/tui/internal/screen"
)

// absence tells of a player who is not at the table, and what can be done about it.
func (t *Table) absence(f *screen.Frame) string {
	absence, ok := t.firstAbsence()
	if !ok {
		return t.away(f)
	}
	dropped := f.Bad(t.snap.NameOf(absence.Seat) + " has dropped.")
	switch left := absence.Claimable.Sub(f.Now); {
	case !t.playing():
		return dropped
	case left > 0:
		return dropped + " You can claim the game in " + countdown(f, left) + "."
	}
	return dropped + " Press " + t.letter("y") + " to claim the game, or wait."
}

// away explains the wait for a player who has left a game that waits for them.
func (t *Table) away(f *screen.Frame) string {
	s, toAct := t.snap, t.snap.ToAct()
	if len(toAct) != 1 || toAct[0] < 0 || !t.playing() || s.Terms.InTournament() || t.trouble(toAct[0]) != "away" || s.IsTurnOf(t.me()) {
		return ""
	}
	return f.Faint("They are away. You may leave too: the game keeps.")
}

func (t *Table) firstAbsence() (table.Absence, bool) {
	absences := t.snap.Absences(t.me())
	if len(absences) == 0 {
		return table.Absence{}, false
	}
	return slices.MinFunc(absences, func(a, b table.Absence) int { return a.Claimable.Compare(b.Claimable) }), true
}

func (t *Table) mayClaim() bool {
	absence, ok := t.firstAbsence()
	return ok && t.playing() && !absence.Claimable.After(time.Now())
}
