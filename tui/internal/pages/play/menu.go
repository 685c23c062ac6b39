package play

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
)

func (t *Table) openMenu() {
	s, me, shared := t.snap, t.me(), !t.session.Local()
	var m dialog.Items
	if t.playing() {
		t.addGameItems(&m)
	}
	m.Add(s.MayClose(me) && s.Started, "x", "Close the table", func() { ConfirmClose(t.session, t.leaving(table.Close)) })
	m = append(m, dialog.ItemsOf(t.stageActions())...)
	m.Add(shared, "t", "Talk", t.talk)
	m.Add(len(t.others()) > 0, "z", "Mute or unmute someone", func() { prefs.ChooseMuted(t.session, t.others()) })
	m.Add(s.Started, "w", "Players, moves and chat", t.readAll)
	m.Add(shared && s.Status == table.Playing, "i", "Invite a watcher", func() {
		dialog.Share(t.session, "Watch this game", "Send this line to a friend:", t.line("watch"))
	})
	m.Add(t.hasWayBack(), "a", "Show my way back", func() { dialog.WayBack(t.session, "join", s.Code) })
	m.Add(true, "s", "Settings", func() { prefs.Settings(t.session) })
	m.Add(true, "?", "Keys and rules", t.help)
	dialog.Menu(t.session, "Menu", "", m)
}

// stageActions are the keys of a table that waits or is over, for which a narrow window may have no room.
func (t *Table) stageActions() []screen.Action {
	switch t.snap.Status {
	case table.Waiting:
		return t.waitingActions()
	case table.Finished:
		return t.finishedActions()
	default:
		return nil
	}
}

func (t *Table) addGameItems(m *dialog.Items) {
	s, me := t.snap, t.me()
	_, claimable := s.ClaimableDraw()
	alone, undo, pause := !s.HasOtherPeople(me), "Ask to take back a move", "Ask to pause"
	if alone {
		undo, pause = "Take back a move", "Pause"
	}
	asked := func(kind table.OfferKind) bool { return s.Asks(me) && s.Offer.Kind == kind } // making the same offer would accept it
	if s.Asks(me) {
		m.Add(true, "n", "Decline the offer", t.deed(table.Decline))
		m.Add(true, "y", "Accept the offer", t.accept())
	}
	m.Add(t.mayClaim() && !s.Asks(me), "y", "Claim the game", t.deed(table.Claim))
	m.Add(s.Offer != nil && !s.Asks(me), "n", "Withdraw the offer", t.deed(table.Decline))
	m.Add(len(t.seatsAtOnce()) > 1, "o", "Play the other seat", func() {
		if len(t.seatsAtOnce()) > 1 {
			t.switchSeat()
		}
	})
	m.Add(alone && !t.info.Luck, "!", "Hint", t.hint)
	m.Add(s.MayUndo(me) && !asked(table.OfferUndo), "u", undo, t.deed(table.Undo))
	m.Add(claimable, "d", "Claim a draw", t.deed(table.Draw))
	m.Add(!claimable && len(s.Seats) > 1 && !asked(table.OfferDraw), "d", "Offer a draw", t.deed(table.Draw))
	m.Add(s.Timed() && !s.Paused && !s.Terms.InTournament() && !asked(table.OfferPause), "p", pause, t.deed(table.Pause))
	m.Add(s.Paused, "g", "Go on", t.deed(table.Resume))
	m.Add(true, "r", "Resign", func() {
		dialog.Confirm(t.session, "Resign", "Give up this game?", "resign", t.deed(table.Resign))
	})
}

// ConfirmClose asks before a table is closed.
func ConfirmClose(s *screen.Session, closeIt func()) {
	dialog.Confirm(s, "Close the table", "End this table with no result?", "close it", closeIt)
}

// others names the people who sit or have spoken here.
func (t *Table) others() []string {
	var names []string
	for _, seat := range t.snap.Seats {
		if seat.IsPerson() && seat.Player != t.me() {
			names = append(names, seat.Name)
		}
	}
	for _, line := range t.snap.Chat {
		if line.From.Name != "" && line.From.ID != t.me() {
			names = append(names, line.From.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// readAll shows what the panels have no room for.
func (t *Table) readAll() {
	const mostRows = 200
	dialog.Read(t.session, dialog.Text{Title: "Players, moves and chat", Width: 44, Lines: func(f *screen.Frame, width int) []string {
		var lines []string
		for seat := range game.Seat(len(t.snap.Seats)) {
			lines = append(lines, t.playerLines(f, seat, width, len(t.snap.Seats) <= 4)...)
		}
		rows := t.sheet().rowsTo(len(t.told.Captions))
		lines = slices.Concat(lines, []string{""}, t.moveLines(f.Pen, max(rows-mostRows, 0), rows), []string{""})
		for _, line := range t.session.Visit.Heard(t.snap.Chat) {
			lines = append(lines, talk.Lines(f.Pen, line, width)...)
		}
		return lines
	}})
}
