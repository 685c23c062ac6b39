package tournaments

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type list struct {
	session *screen.Session
	game    game.Game            // for a new one
	all     []tournament.Summary // the player's own first
	own     int
	public  []tournament.Summary // as of the last overview
	list    ui.List
}

// List opens the list of tournaments. A new one starts from a game.
func List(s *screen.Session, g game.Game) { s.Open(&list{session: s, game: g}) }

// Admit goes to the tournament that a code names, and may enter it. A secret leads back to an earlier guest's place.
func Admit(s *screen.Session, c code.Code, secret account.Secret, enter bool) error {
	err := s.Request(func() error {
		_, err := s.Visit.WatchTournament(s.Ctx, c, secret)
		return err
	})
	if err != nil {
		return err
	}
	s.Tournament(c)
	if page, ok := s.Page().(*Page); ok && enter && secret == "" {
		page.deed(tournament.Join)()
	}
	return nil
}

func (l *list) Show() {
	l.session.Visit.Browse(true)
	l.read()
}

func (l *list) Hide() { l.session.Visit.Browse(false) }

func (l *list) Hear(news lobby.News) {
	changed := len(news.Tournaments) > 0
	if o := news.Overview; o != nil {
		same := func(a, b tournament.Summary) bool { return a.Code == b.Code && a.TypedStage() == b.TypedStage() }
		changed, l.public = changed || !slices.EqualFunc(l.public, o.Tournaments, same), o.Tournaments
	}
	if changed {
		l.read()
	}
}

// read keeps the cursor on what it was on.
func (l *list) read() {
	own, others, err := l.session.Visit.Tournaments(l.session.Ctx)
	if !l.session.Check(err) {
		return
	}
	chosen := l.chosen()
	l.all, l.own = slices.Concat(own, others), len(own)
	l.list.Cursor = max(slices.IndexFunc(l.all, func(s tournament.Summary) bool { return s.Code == chosen.Code }), 0)
}

func (l *list) chosen() tournament.Summary {
	if len(l.all) == 0 {
		return tournament.Summary{}
	}
	return l.all[l.list.Cursor]
}

func (l *list) Key(k tea.KeyPressMsg) bool { return l.list.Key(k) }

func (l *list) Actions() []screen.Action {
	s, chosen := l.session, l.chosen()
	var actions []screen.Action
	if len(l.all) > 0 {
		actions = append(actions, screen.On("enter", "open", l.open))
	}
	if chosen.Status == tournament.Waiting && l.list.Cursor >= l.own {
		actions = append(actions, screen.On("y", "enter it", func() { s.Check(Admit(s, chosen.Code, "", true)) }))
	}
	return append(actions, screen.On("n", "host one", func() { openForm(s, l.game) }).Pinned(), screen.Escape("back", s.Back))
}

func (l *list) open() { l.session.Tournament(l.chosen().Code) }

func (l *list) Draw(f *screen.Frame) {
	body := f.Page(96, 26, f.Bold("Tournaments"), "")
	inside := ui.Inside(body)
	l.list.Arrange(len(l.all), inside.Dy())
	panel := ui.Panel{Title: "On now, and won in the last day", Focused: true}
	panel.Lines = l.list.Lines(f.Pen, inside.Dx(), true, func(i, width int) string { return l.row(f.Pen, i, width) })
	if len(l.all) == 0 {
		hint := fmt.Sprintf("None yet. Press n to host %s, for %d to %d players.",
			wording.TournamentFormats(), tournament.MinEntrants, tournament.MaxEntrants)
		panel.Lines = ui.Wrap(f.Faint(hint), inside.Dx())
	} else {
		panel.Foot = ui.Dotted(l.list.Place(), "host: "+l.chosen().Host, ui.Dotted(l.chosen().Details...))
	}
	f.Panel(body, panel)
	l.list.Listen(f.Frame, inside, func(again bool) {
		if again {
			l.open()
		}
	})
}

func (l *list) row(pen ui.Pen, i, width int) string {
	s := l.all[i]
	words := wording.TournamentStage(s.TypedStage())
	verb, stage := pen.Faint("Watch"), pen.Faint(words)
	switch {
	case s.Status == tournament.Finished:
		verb, stage = pen.Faint("Results"), gold(pen, words)
	case i < l.own:
		verb = pen.Good("Yours")
	case s.Status == tournament.Waiting:
		verb = pen.Accent("Open")
	}
	if width < 50 {
		return ui.Spread(s.Name, ui.Clip(stage, width/2), width)
	}
	return ui.Spread(ui.Fit(verb, 9)+s.Name+" "+pen.Faint(ui.Dotted(s.Details...)), stage, width)
}
