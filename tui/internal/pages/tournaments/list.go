package tournaments

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/place"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// list is the page of the tournaments that are on, or have just been won.
type list struct {
	session *screen.Session
	game    game.Game            // the one that the form for a new tournament starts with
	all     []tournament.Summary // the player's own first
	own     int                  // how many of all are the player's own
	public  []tournament.Summary // as of the last overview
	list    ui.List
}

// List opens the list of tournaments. The form for a new one starts with the given game.
func List(s *screen.Session, g game.Game) { s.Open(&list{session: s, game: g}) }

func (l *list) Place() place.Place { return place.Place{Page: place.Tournaments, ID: l.game.Info().ID} }

// OpenByCode opens the tournament that a code names, and enters the player in it if asked to. A guest's secret restores
// their earlier entry instead.
func OpenByCode(s *screen.Session, c code.Code, secret account.Secret, enter bool) error {
	err := s.Request(func() error {
		_, err := s.Visit.Tournaments.Watch(s.Ctx, c, secret)
		return err
	})
	if err != nil {
		return err
	}
	s.Tournament(c)
	if page, ok := s.Page().(*Page); ok && enter && secret == "" {
		page.perform(tournament.Join)()
	}
	return nil
}

func (l *list) Show() {
	l.session.Visit.Overview.Browse(true)
	l.reload()
}

func (l *list) Hide() { l.session.Visit.Overview.Browse(false) }

func (l *list) HandleNews(news notify.News) {
	changed := len(news.Tournaments) > 0
	if o := news.Overview; o != nil {
		same := func(a, b tournament.Summary) bool { return a.Code == b.Code && a.Stage() == b.Stage() }
		changed = changed || !slices.EqualFunc(l.public, o.Tournaments, same)
		l.public = o.Tournaments
	}
	if changed {
		l.reload()
	}
}

// reload reads the list again, and keeps the cursor on the same tournament.
func (l *list) reload() {
	own, others, err := l.session.Visit.Tournaments.List(l.session.Ctx)
	if !l.session.Check(err) {
		return
	}
	selected := l.selected()
	l.all, l.own = slices.Concat(own, others), len(own)
	wasSelected := func(s tournament.Summary) bool { return s.Code == selected.Code }
	l.list.Cursor = max(slices.IndexFunc(l.all, wasSelected), 0)
}

func (l *list) selected() tournament.Summary {
	if len(l.all) == 0 {
		return tournament.Summary{}
	}
	return l.all[l.list.Cursor]
}

func (l *list) Key(k tea.KeyPressMsg) bool { return l.list.Key(k) }

func (l *list) Actions() []screen.Action {
	s, selected := l.session, l.selected()
	var actions []screen.Action
	if len(l.all) > 0 {
		actions = append(actions, screen.On("enter", "open", l.open))
	}
	if selected.TakesEntries && l.list.Cursor >= l.own {
		enter := func() { s.Check(OpenByCode(s, selected.Code, "", true)) }
		actions = append(actions, screen.On("y", "enter it", enter))
	}
	host := func() { openForm(s, l.game) }
	return append(actions, screen.On("n", "host one", host).Pinned(), screen.Escape("back", s.Back))
}

func (l *list) open() { l.session.Tournament(l.selected().Code) }

func (l *list) Draw(f *screen.Frame) {
	body := f.Page(96, 26, f.Bold("Tournaments"), "")
	inside := ui.Inside(body)
	l.list.Layout(len(l.all), inside.Dy())
	panel := ui.Panel{Title: "On now, and won in the last day", Focused: true}
	panel.Lines = l.list.Lines(f.Pen, inside.Dx(), true, func(i, width int) string { return l.row(f.Pen, i, width) })
	if len(l.all) == 0 {
		hint := fmt.Sprintf("None yet. Press n to host %s, for %d to %d players.",
			wording.TournamentFormats(), tournament.MinEntrants, tournament.MaxEntrants)
		panel.Lines = ui.Wrap(f.Faint(hint), inside.Dx())
	} else {
		selected := l.selected()
		panel.Foot = ui.JoinWithDots(l.list.Position(), "host: "+selected.Host, ui.JoinWithDots(selected.Details...))
	}
	f.Panel(body, panel)
	l.list.HandleMouse(f.Frame, inside, func(again bool) {
		if again {
			l.open()
		}
	})
}

func (l *list) row(pen ui.Pen, i, width int) string {
	s := l.all[i]
	words := stageOf(s)
	verb, stage := pen.Faint("Watch"), pen.Faint(words)
	switch {
	case s.Status == tournament.Finished:
		verb, stage = pen.Faint("Results"), gold(pen, words)
	case i < l.own:
		verb = pen.Good("Yours")
	case s.TakesEntries:
		verb = pen.Accent("Open")
	}
	if width < 50 {
		return ui.Spread(s.Name, ui.Clip(stage, width/2), width)
	}
	return ui.Spread(ui.Fit(verb, 9)+s.Name+" "+pen.Faint(ui.JoinWithDots(s.Details...)), stage, width)
}

// Headline is the lobby's line about the newest of the tournaments that is on, or starts within a day. It is empty if
// there is none.
func Headline(pen ui.Pen, listed []tournament.Summary, now time.Time, width int) string {
	i := slices.IndexFunc(listed, func(s tournament.Summary) bool {
		return s.Status == tournament.Playing || s.Status == tournament.Waiting && s.Starts.Sub(now) < 24*time.Hour
	})
	if i < 0 {
		return ""
	}
	s, label := listed[i], "to follow it"
	if s.TakesEntries {
		label = "to enter"
	}
	key := pen.Faint(" · ") + pen.Key("o", label)
	return ui.Clip(pen.Good(ui.SimplifyEmoji(s.Name))+pen.Faint(" · "+stageOf(s)), width-ui.Width(key)) + key
}

// stageOf adds its time to a tournament that waits for it.
func stageOf(s tournament.Summary) string {
	stage := wording.TournamentStage(s.Stage())
	if s.Status == tournament.Waiting && !s.Starts.IsZero() {
		return ui.JoinWithDots(wording.TournamentTime(s.Starts), stage)
	}
	return stage
}
