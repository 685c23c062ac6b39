package play

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const waitingWidth, waitingHeight = 104, 32

// waitingPage shows a table whose game has not started: one that waits for players, or that was closed without them.
type waitingPage struct {
	session    *screen.Session
	view       *pane.View
	panes      *pane.Set
	client     *client
	controls   *controls
	status     *statusLine
	invitation *dialog.Invitation

	// belowInvitation is what the invitation leaves of the body, which is measured again only if the body changes.
	measuredBody, belowInvitation image.Rectangle
}

func (p *waitingPage) stage() image.Point {
	if p.showsInvitation() {
		return image.Pt(waitingWidth, waitingHeight+p.invitation.ExtraHeight(waitingHeight))
	}
	return image.Pt(waitingWidth, waitingHeight)
}

func (p *waitingPage) Layout(now time.Time) {
	area := p.panes.Body(p.stage())
	if p.showsInvitation() {
		if area != p.measuredBody {
			// A frame of no size discards what is drawn on it.
			blank := &screen.Frame{Frame: ui.NewFrame(p.session.Pen, image.Point{}, now)}
			p.measuredBody, p.belowInvitation = area, p.drawInvitation(blank, area)
		}
		area = p.belowInvitation
	}
	p.panes.LayoutPreview(p.stage(), area, now)
}

func (p *waitingPage) Draw(f *screen.Frame) {
	p.panes.DrawTitle(f, p.controls.titleNote(f))
	if p.showsInvitation() {
		p.drawInvitation(f, p.panes.Body(p.stage()))
	}
	p.panes.Draw(f)
	f.Status = p.statusText(f)
}

func (p *waitingPage) showsInvitation() bool {
	return p.view.Table.Status == table.Waiting && !p.view.Table.Invites(p.view.Viewer)
}

// drawInvitation takes the top of an area for the line that joins the table, and returns the rest.
func (p *waitingPage) drawInvitation(f *screen.Frame, area image.Rectangle) image.Rectangle {
	lead := "Challenge sent. This line works too:"
	if p.view.Table.Summary().Joinable() {
		lead = "Send this line to a friend:"
	}
	return p.invitation.Draw(f, area, lead)
}

func (p *waitingPage) statusText(f *screen.Frame) string {
	snap := p.view.Table
	switch {
	case snap.Status == table.Finished:
		return p.status.verdict(f)
	case snap.Invites(p.view.Viewer):
		return question(f, snap.Host.Name+" challenges you.", "y", "n")
	case p.offersSeat() && !snap.IsHost(p.view.Viewer):
		return snap.Host.Name + " has a seat free.  " + f.Key("y", "take a seat")
	}
	var awaited []string
	free := 0
	for _, seat := range snap.Seats {
		if seat.Free() {
			free++
		} else if seat.Kind == table.Open {
			awaited = append(awaited, seat.Name)
		}
	}
	if free > 0 {
		awaited = append(awaited, wording.Count(free, "more player"))
	}
	return fitTwoLines(f.Stage.Dx()-2,
		"Waiting for "+strings.Join(awaited, " and ")+".",
		f.Faint("You may leave: the table stays open."),
		f.Faint(p.status.guestTip()),
	)
}

func (p *waitingPage) Key(tea.KeyPressMsg) bool { return false }

func (p *waitingPage) Actions() []screen.Action {
	return p.controls.withCommon(p.ownActions(), p.openMenu)
}

func (p *waitingPage) openMenu() { p.controls.openMenu(nil, p.ownActions()) }

func (p *waitingPage) ownActions() []screen.Action {
	snap, me := p.view.Table, p.view.Viewer
	if snap.Status != table.Waiting {
		return nil
	}
	if snap.Invites(me) {
		return []screen.Action{
			screen.On("y", "accept", p.takeSeat, "y", "enter").Pinned(),
			screen.On("n", "decline", p.client.leavingHandler(table.Decline)),
		}
	}
	var actions []screen.Action
	seated, isHost := p.view.Seated(), snap.IsHost(me)
	if p.offersSeat() {
		actions = append(actions, screen.On("y", "take a seat", p.takeSeat, "y", "enter").Pinned())
	}
	actions = append(actions, p.invitation.Actions()...)
	if isHost && !snap.Terms.Rated {
		actions = append(actions, screen.On("b", "seat a bot", p.chooseBot))
	}
	if isHost && p.seatsTaken() >= p.view.Info.MinSeats {
		actions = append(actions, screen.On("g", "start now", p.client.handler(table.Start)))
	}
	if _, ok := snap.Game.(game.Symbolic); ok && seated {
		actions = append(actions, screen.On("e", "edit symbol", p.chooseSymbol))
	}
	if isHost {
		actions = append(actions, screen.On("x", "close", p.client.leavingHandler(table.Close)))
	} else if seated {
		actions = append(actions, screen.On("x", "give up the seat", p.client.leavingHandler(table.Stand)))
	}
	return actions
}

func (p *waitingPage) offersSeat() bool {
	return !p.view.Seated() && p.view.Table.Summary().Joinable() && !p.session.WatchOnly
}

func (p *waitingPage) seatsTaken() (count int) {
	for _, seat := range p.view.Table.Seats {
		if seat.Kind != table.Open {
			count++
		}
	}
	return count
}

func (p *waitingPage) takeSeat() { p.session.Check(p.client.join("")) }

func (p *waitingPage) chooseSymbol() {
	dialog.Ask(p.session, dialog.Prompt{
		Title:  "Your symbol",
		Help:   "Type the character that you want to play with.",
		Does:   "choose",
		Limit:  16,
		Submit: p.client.join,
	})
}

func (p *waitingPage) chooseBot() {
	var items dialog.Items
	for _, bot := range newtable.Bots(p.view.Info) {
		// A bot's key is the first letter of its name. The digits are an engine's strengths, in a game that has one.
		level := newtable.Level(bot)
		kind, number, isNumbered := strings.Cut(level, " ")
		key := level[:1]
		switch {
		case isNumbered && kind != string(game.Engine) && p.view.Info.Engine:
			key = ""
		case isNumbered:
			key = number
		}
		items.Add(true, key, ui.Capitalise(level), p.client.handler(table.SeatBot(bot)))
	}
	dialog.Menu(p.session, "Seat a bot", "", items)
}
