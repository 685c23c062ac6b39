package tournaments

import (
	"arcade/internal/tournament"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

// Actions lists what the player can do in the tournament, and then the view's keys.
func (p *Page) Actions() []screen.Action {
	s := p.session
	actions := append(p.deeds(), p.view.actions()...)
	return append(actions, screen.On("m", "menu", p.openMenu).PinnedIfWide(), screen.On("?", "rules", p.readRules), screen.Escape("lobby", s.Home))
}

func (p *Page) deeds() []screen.Action {
	var actions []screen.Action
	t, seed := p.t, p.seed()
	if t.Status == tournament.Waiting && seed == tournament.Nobody {
		actions = append(actions, screen.On("y", "enter it", p.deed(tournament.Join), "y", "enter").Pinned())
	}
	if t.Status == tournament.Waiting && t.Host.ID == p.me() {
		actions = append(actions, screen.On("g", "start", p.deed(tournament.Start)).Pinned())
	}
	if t.Status == tournament.Waiting && seed != tournament.Nobody {
		actions = append(actions, screen.On("x", "leave", p.deed(tournament.Leave)))
	}
	if c := t.TableOf(seed); c != "" {
		actions = append(actions, screen.On("g", "my game", func() { goTo(p.session, c) }))
	}
	return actions
}

func (p *Page) openMenu() {
	s, t := p.session, p.t
	items := dialog.ItemsOf(p.deeds())
	items.Add(t.Status == tournament.Playing && t.StillIn(p.seed()), "x", "Withdraw", func() {
		dialog.Confirm(s, "Withdraw", "Give up any game that you are playing, and all that are to come?", "withdraw", p.deed(tournament.Leave))
	})
	items.Add(t.Host.ID == p.me() && !t.Status.Over(), "d", "Cancel the tournament", func() {
		dialog.Confirm(s, "Cancel the tournament", "End it, and its games, with no winner?", "cancel it", p.deed(tournament.Cancel))
	})
	items.Add(true, "i", "Invite a watcher", func() { dialog.Share(s, "Follow this tournament", "Send this line to a friend:", p.line("show")) })
	items.Add(s.Visit.Player().Guest && t.StillIn(p.seed()), "a", "Show my way back", func() { dialog.WayBack(s, "tournament show", t.Code) })
	items.Add(true, "?", "Rules", p.readRules)
	dialog.Menu(s, "Menu", "", items)
}

func (p *Page) deed(deed tournament.Action) func() {
	s := p.session
	return func() {
		s.Try(func() error {
			t, err := s.Visit.ActInTournament(s.Ctx, p.t.Code, deed)
			if err == nil {
				p.update(t)
			}
			return err
		})
	}
}

func (p *Page) line(command string) string {
	return p.session.Visit.Address().Screen("tournament", command, string(p.t.Code))
}
