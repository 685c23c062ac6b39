package play

import (
	"image"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

func (t *Table) drawWaiting(f *screen.Frame) {
	body := t.page(f, 104, 32)
	if t.snap.Status == table.Waiting && !t.snap.Invites(t.me()) {
		body = dialog.DrawInvitation(f, body, t.invitationLead(), t.line("join"))
	}
	t.refresh(f, body.Size())
	t.drawing.chatShows = false
	if side := t.drawing.side; side > 0 {
		var left image.Rectangle
		left, body = ui.CutLeft(body, body.Dx()-side)
		t.drawBoard(f, left)
		t.drawPanels(f, body)
	} else {
		t.drawPlayers(f, ui.Area(body.Min, body.Dx(), body.Dy()+leastPanel+1))
		t.drawChatWhileTalking(f, body)
	}
	f.Status = t.waitingStatus(f)
}

func (t *Table) invitationLead() string {
	if t.snap.Summary().Joinable() {
		return "Send this line to a friend:"
	}
	return "Challenge sent. This line works too:"
}

// line is the ssh line that runs a command on this table.
func (t *Table) line(command string) string {
	return t.session.Visit.Address().Screen(command, string(t.snap.Code))
}

func (t *Table) waitingStatus(f *screen.Frame) string {
	s := t.snap
	switch {
	case s.Status == table.Finished:
		return t.verdict(f)
	case s.Invites(t.me()):
		return f.Badge(f.Theme.Accent, " "+s.Host.Name+" challenges you. ") + " " + f.Key("y", "accept") + "  " + f.Key("n", "decline")
	}
	var awaited []string
	free := 0
	for _, seat := range s.Seats {
		if seat.Free() {
			free++
		} else if seat.Kind == table.Open {
			awaited = append(awaited, seat.Name)
		}
	}
	if free > 0 {
		awaited = append(awaited, ui.Count(free, "more player"))
	}
	return inTwoLines(f.Stage.Dx()-2, "Waiting for "+strings.Join(awaited, " and ")+".", f.Faint("You may leave: the table stays open."), f.Faint(t.guestsTip()))
}

func (t *Table) waitingActions() []screen.Action {
	s, me := t.snap, t.me()
	if s.Invites(me) {
		return []screen.Action{screen.On("y", "accept", t.sit, "y", "enter").Pinned(), screen.On("n", "decline", t.leaving(table.Decline))}
	}
	actions := []screen.Action{dialog.Invite(t.session, t.line("join"))}
	if !t.seated() && s.Summary().Joinable() {
		actions = slices.Insert(actions, 0, screen.On("y", "take a seat", t.sit, "y", "enter"))
	}
	if s.IsHost(me) && !s.Terms.Rated {
		actions = append(actions, screen.On("b", "seat a bot", t.chooseBot))
	}
	taken := len(slices.DeleteFunc(slices.Clone(s.Seats), func(seat table.Seat) bool { return seat.Kind == table.Open }))
	if s.IsHost(me) && taken >= t.info.MinSeats {
		actions = append(actions, screen.On("g", "start now", t.deed(table.Start)))
	}
	if _, ok := s.Game.(game.Symbolic); ok && t.seated() {
		actions = append(actions, screen.On("e", "edit symbol", t.chooseSymbol))
	}
	if s.IsHost(me) {
		actions = append(actions, screen.On("x", "close", t.leaving(table.Close)))
	} else if t.seated() {
		actions = append(actions, screen.On("x", "give up the seat", t.leaving(table.Stand)))
	}
	return actions
}

// leaving does something after which there is no more to see here, unless the game has begun meanwhile.
func (t *Table) leaving(deed table.Action) func() {
	return func() {
		if t.session.Check(t.act(deed)) && t.snap.Status != table.Playing {
			t.session.Home()
		}
	}
}

func (t *Table) sit() { t.session.Check(t.join("")) }

func (t *Table) join(symbol string) error {
	return t.request(func() (*table.Snapshot, error) { return t.session.Visit.Join(t.session.Ctx, t.snap.Code, symbol, "") })
}

func (t *Table) chooseSymbol() {
	dialog.Ask(t.session, dialog.Prompt{
		Title: "Your symbol", Help: "Type the character that you want to play with.", Does: "choose", Limit: 16, Submit: t.join,
	})
}

func (t *Table) chooseBot() {
	var m dialog.Items
	for _, bot := range newtable.Bots(t.info) {
		level := newtable.Level(bot)
		key := level[:1]
		if _, strength, ok := strings.Cut(level, " "); ok {
			key = strength
		}
		m.Add(true, key, ui.Capital(level), t.deed(table.SeatBot(bot)))
	}
	dialog.Menu(t.session, "Seat a bot", "", m)
}
