package tournaments

import (
	"arcade/internal/tournament"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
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
		actions = append(actions, screen.On("s", "start", p.deed(tournament.Start)).Pinned())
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
	items := dialog.Items(p.deeds())
	add := func(applies bool, key, label string, do func()) {
		if applies {
			items = append(items, dialog.Item{Key: key, Label: label, Do: do})
		}
	}
	add(t.Status == tournament.Playing && t.StillIn(p.seed()), "w", "Withdraw", func() {
		dialog.Confirm(s, "Withdraw", "Give up any game that you are playing, and all that are to come?", "withdraw", p.deed(tournament.Leave))
	})
	add(t.Host.ID == p.me() && !t.Status.Over(), "d", "Cancel the tournament", func() {
		dialog.Confirm(s, "Cancel the tournament", "End it, and its games, with no winner?", "cancel it", p.deed(tournament.Cancel))
	})
	add(true, "c", "Invite a watcher", func() { dialog.Share(s, "Follow this tournament", "Send this line to a friend:", p.line("show")) })
	add(s.Visit.Player().Guest && t.StillIn(p.seed()), "b", "Show my way back", func() { dialog.WayBack(s, "tournament show", t.Code) })
	add(true, "?", "Rules", p.readRules)
	dialog.Menu(s, "Menu", "", items)
}

func (p *Page) deed(deed tournament.Deed) func() {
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

func (p *Page) readRules() {
	dialog.Read(p.session, dialog.Text{Title: "How it goes", Width: 64, Lines: func(f *screen.Frame, width int) []string {
		return rules(f.Pen, p.t, width, 100)
	}})
}

// rules is as many whole rules as fit in a height.
func rules(pen ui.Pen, t *tournament.Tournament, width, height int) []string {
	var lines []string
	for _, rule := range t.Rules() {
		more := ui.Wrap(pen.Bold(rule.Subject+". ")+pen.Faint(rule.Text), width)
		if len(lines) > 0 {
			more = append([]string{""}, more...)
		}
		if len(lines)+len(more) > height {
			break
		}
		lines = append(lines, more...)
	}
	return lines
}
