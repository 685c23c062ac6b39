package tournaments

import (
	"math"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Actions lists what the player can do in the tournament, and then the view's keys.
func (p *Page) Actions() []screen.Action {
	s := p.session
	actions := append(p.playerActions(), p.view.actions()...)
	return append(actions,
		screen.On("m", "menu", p.openMenu).PinnedIfWide(),
		screen.On("?", "rules", p.showRules),
		screen.Escape("lobby", s.Home),
	)
}

func (p *Page) playerActions() []screen.Action {
	var actions []screen.Action
	t, seed := p.t, p.seed()
	if t.Status == tournament.Waiting && seed == tournament.Nobody {
		actions = append(actions, screen.On("y", "enter it", p.perform(tournament.Join), "y", "enter").Pinned())
	}
	if t.Status == tournament.Waiting && t.Host.ID == p.me() {
		actions = append(actions, screen.On("g", "start", p.perform(tournament.Start)).Pinned())
	}
	if t.Status == tournament.Waiting && seed != tournament.Nobody {
		actions = append(actions, screen.On("x", "leave", p.perform(tournament.Leave)))
	}
	if c := t.TableOf(seed); c != "" {
		actions = append(actions, screen.On("g", "my game", func() { goToTable(p.session, c) }))
	}
	return actions
}

func (p *Page) openMenu() {
	s, t := p.session, p.t
	items := dialog.ItemsOf(p.playerActions())
	items.Add(t.Status == tournament.Playing && t.StillIn(p.seed()), "x", "Withdraw", func() {
		const question = "Give up any game that you are playing, and all that are to come?"
		dialog.Confirm(s, "Withdraw", question, "withdraw", p.perform(tournament.Leave))
	})
	items.Add(t.Host.ID == p.me() && !t.Status.Over(), "d", "Cancel the tournament", func() {
		const question = "End it, and its games, with no winner?"
		dialog.Confirm(s, "Cancel the tournament", question, "cancel it", p.perform(tournament.Cancel))
	})
	items.Add(true, "i", "Invite a watcher", func() {
		dialog.Share(s, "Follow this tournament", "Send this line to a friend:", s.Visit.Address.ShowTournament(t.Code))
	})
	items.Add(s.Visit.Me.Player().Guest && t.StillIn(p.seed()), "a", "Show my way back", func() {
		dialog.ShowRejoinCommand(s, "tournament show", t.Code)
	})
	items.Add(true, "?", "Rules", p.showRules)
	dialog.Menu(s, "Menu", "", items)
}

// perform returns a function that does an action to the tournament, and shows the result.
func (p *Page) perform(action tournament.Action) func() {
	s := p.session
	return func() {
		s.Try(func() error {
			t, err := s.Visit.Tournaments.Act(s.Ctx, p.t.Code, action)
			if err == nil {
				p.update(t)
			}
			return err
		})
	}
}

func (p *Page) showRules() {
	lines := func(f *screen.Frame, width int) []string { return ruleLines(f.Pen, p.t, width, math.MaxInt) }
	dialog.ShowText(p.session, dialog.Text{Title: "How it goes", Width: 64, Lines: lines})
}

// ruleLines returns as many whole rules as fit in a height.
func ruleLines(pen ui.Pen, t *tournament.Tournament, width, height int) []string {
	var lines []string
	for _, rule := range wording.TournamentRules(t) {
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
