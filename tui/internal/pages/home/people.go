package home

import (
	"fmt"
	"slices"

	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/follow"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/records"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

// peoplePanel lists who is online.
type peoplePanel struct {
	session  *screen.Session
	games    *gamesPanel // a challenge is to the selected game
	list     focusList
	overview *notify.Overview
	revision int // grows whenever the player's mutes may have changed
}

func newPeoplePanel(s *screen.Session, current *focus, games *gamesPanel) *peoplePanel {
	p := &peoplePanel{session: s, games: games}
	p.list = newFocusList(focusPeople, current, p.openMenu)
	return p
}

// setOverview keeps the cursor on the person that it was on.
func (p *peoplePanel) setOverview(next *notify.Overview) {
	if person, ok := p.selected(); ok {
		if i := slices.IndexFunc(next.People, func(other account.Player) bool { return other.ID == person.ID }); i >= 0 {
			p.list.rows.Cursor = i
		}
	}
	p.overview = next
}

func (p *peoplePanel) selected() (account.Player, bool) {
	if p.overview == nil || p.list.rows.Cursor >= len(p.overview.People) {
		return account.Player{}, false
	}
	return p.overview.People[p.list.rows.Cursor], true
}

func (p *peoplePanel) draw(f *screen.Frame, focused bool) {
	p.list.draw(f, focused, contentVersion{overview: p.overview, revision: p.revision}, func(width int) ui.Panel {
		lines := p.list.rows.Lines(f.Pen, width, focused, func(i, width int) string {
			return p.row(f.Pen, p.overview.People[i], width)
		})
		return ui.Panel{Title: fmt.Sprintf("Here · %d", p.overview.Online), Foot: p.list.rows.Position(), Lines: lines}
	})
}

func (p *peoplePanel) row(pen ui.Pen, person account.Player, width int) string {
	var note string
	switch {
	case person.ID == p.session.Visit.Me.Player().ID:
		note = "you"
	case prefs.IsMuted(p.session, person.Name):
		note = "muted"
	case person.Program:
		note = "program"
	}
	return ui.Spread(talk.Name(pen, person.Name), pen.Faint(note), width)
}

func (p *peoplePanel) actions() []screen.Action {
	person, ok := p.selected()
	if !ok {
		return nil
	}
	s := p.session
	openProfile := func() { records.Profile(s, person.Name, p.games.selected()) }
	if person.ID == s.Visit.Me.Player().ID {
		return []screen.Action{screen.On("enter", "profile", openProfile)}
	}
	return []screen.Action{
		screen.On("enter", "challenge", func() { newtable.Open(s, p.games.selected(), person.Name) }),
		screen.On("p", "profile", openProfile),
		screen.On("v", "follow", func() { follow.Player(s, person.Name) }),
		screen.On("z", prefs.MuteLabel(s, person.Name), func() { prefs.ToggleMuted(s, person.Name) }),
	}
}

// openMenu offers the selected person's actions to a player who uses the mouse.
func (p *peoplePanel) openMenu() {
	person, _ := p.selected()
	dialog.Menu(p.session, person.Name, "", dialog.ItemsOf(p.actions()))
}
