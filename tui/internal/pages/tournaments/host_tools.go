package tournaments

import (
	"strconv"

	"arcade/internal/account"
	"arcade/internal/tournament"
	"arcade/internal/tournament/director"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

// hostTools is the keys and dialogs with which the host, or an admin, runs the tournament on a page.
type hostTools struct{ page *Page }

func (h hostTools) actions() (actions []screen.Action) {
	t := h.page.t
	if !h.page.mayRun || t.Status == tournament.Cancelled {
		return nil
	}
	seeds, m := h.page.view.chosen()
	if len(m.Games) > 0 {
		actions = append(actions, screen.On("=", "decide", func() { h.decide(m) }))
	}
	if !t.Status.Over() {
		actions = append(actions, screen.On("+", "add", func() { h.add(seeds) }))
	}
	if items := h.removals(seeds); len(items) > 0 {
		const text = "They lose any game that they are playing, with no change of rating. You can add them again."
		actions = append(actions, screen.On("-", "remove", func() { dialog.Menu(h.page.session, "Remove", text, items) }))
	}
	return actions
}

func (h hostTools) target() director.Target { return director.Target{Code: h.page.t.Code} }

func (h hostTools) try(change func() (*tournament.Tournament, error)) {
	h.page.session.Check(h.page.request(change))
}

func (h hostTools) start() {
	s := h.page.session
	h.try(func() (*tournament.Tournament, error) { return s.Visit.Hosting.Start(s.Ctx, h.target()) })
}

func (h hostTools) confirmCancel() {
	s, question := h.page.session, "End it, and its games, with no winner?"
	if t := h.page.t; t.Schedule.Weekly() && t.Status == tournament.Waiting {
		question = "Cancel it, and end the weekly series?"
	}
	dialog.Confirm(s, "Cancel the tournament", question, "cancel it", func() {
		h.try(func() (*tournament.Tournament, error) { return s.Visit.Hosting.Cancel(s.Ctx, h.target()) })
	})
}

// add offers the name of a chosen player who has withdrawn.
func (h hostTools) add(chosen []tournament.Seed) {
	s := h.page.session
	prompt := dialog.Prompt{
		Title: "Add a player",
		Help:  "Type their name. They are in at once, and are told. This also brings back one who is out.",
		Does:  "add",
		Limit: account.MaxTypedName,
		Submit: func(name string) error {
			return h.page.request(func() (*tournament.Tournament, error) { return s.Visit.Hosting.Add(s.Ctx, h.target(), name) })
		},
	}
	for _, seed := range chosen {
		if entrant := h.page.t.Entrant(seed); entrant.Withdrawn {
			prompt.Text = entrant.Name
		}
	}
	dialog.Ask(s, prompt)
}

// removals is a menu that begins with leaving things as they are, or is empty if nobody chosen can be removed.
func (h hostTools) removals(chosen []tournament.Seed) dialog.Items {
	s, items := h.page.session, dialog.Items{{Key: "n", Label: "Nobody", Do: func() {}}}
	for _, seed := range chosen {
		name := h.page.t.Entrant(seed).Name
		items.Add(h.page.t.StillIn(seed), strconv.Itoa(len(items)), "Remove "+name, func() {
			h.try(func() (*tournament.Tournament, error) { return s.Visit.Hosting.Remove(s.Ctx, h.target(), name) })
		})
	}
	if len(items) == 1 {
		return nil
	}
	return items
}

func (h hostTools) decide(m tournament.Match) {
	s, t := h.page.session, h.page.t
	g, _ := m.Latest()
	items := dialog.Items{{Key: "n", Label: "Leave it as it is", Do: func() {}}}
	offer := func(key, label, result string) {
		items.Add(true, key, label, func() {
			h.try(func() (*tournament.Tournament, error) {
				return s.Visit.Hosting.Decide(s.Ctx, h.target(), g.Table, result)
			})
		})
	}
	for i, seed := range m.Sides {
		offer(strconv.Itoa(i+1), t.Entrant(seed).Label()+" wins", "@"+t.Entrant(seed).Name)
	}
	offer("d", "A draw", "draw")
	offer("r", "Play it again", "replay")
	text := "This changes the standings only. No rating changes, and rounds that are paired stay as they are."
	if !g.Over {
		text = "This closes their table, and changes the standings only."
	}
	dialog.Menu(s, "Decide the game", text, items)
}
