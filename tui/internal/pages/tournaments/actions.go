package tournaments

import (
	"math"
	"slices"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/tv"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Actions lists what the player can do in the tournament, and then the view's keys.
func (p *Page) Actions() []screen.Action {
	s := p.session
	actions := slices.Concat(p.playerActions(), p.view.actions(), hostTools{p}.actions())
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
	} else if t.TakesEntries() && seed == tournament.Nobody {
		actions = append(actions, screen.On("y", "enter late", p.perform(tournament.Join)).Pinned())
	}
	if t.Status == tournament.Waiting && p.mayRun {
		actions = append(actions, screen.On("g", "start", hostTools{p}.start).Pinned())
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
	items := dialog.ItemsOf(append(p.playerActions(), hostTools{p}.actions()...))
	items.Add(t.Status == tournament.Playing && t.StillIn(p.seed()), "x", "Withdraw", func() {
		const question = "Give up any game that you are playing, and all that are to come?"
		dialog.Confirm(s, "Withdraw", question, "withdraw", p.perform(tournament.Leave))
	})
	items.Add(p.mayRun && !t.Status.Over(), "d", "Cancel the tournament", hostTools{p}.confirmCancel)
	items.Add(t.Schedule.Weekly(), "l", "Leaders of the series", p.showSeries)
	items.Add(t.Schedule.Series.Next != "", "n", "Next week's", func() { s.Tournament(t.Schedule.Series.Next) })
	items.Add(!t.Private(), "v", "View as a TV", func() { tv.Open(s, t.Code) })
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
		s.Check(p.request(func() (*tournament.Tournament, error) { return s.Visit.Tournaments.Act(s.Ctx, p.t.Code, action) }))
	}
}

// request makes a request that changes the tournament, and shows the change.
func (p *Page) request(change func() (*tournament.Tournament, error)) error {
	return p.session.Request(func() error {
		t, err := change()
		if err == nil {
			p.update(t)
		}
		return err
	})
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
