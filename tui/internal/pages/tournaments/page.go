// Package tournaments shows them: the list, the form, the waiting room, standings, the bracket, and the call to a game.
package tournaments

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const maxWidth, maxHeight = 132, 44

// Page is the screen of one tournament.
type Page struct {
	session *screen.Session
	t       *tournament.Tournament
	view    view
}

// view is the body of the page at one stage, or for one format.
type view interface {
	// update takes the newest state. When a round has just begun, the cursor goes to the reader's match in it.
	update(t *tournament.Tournament, me tournament.Seed, newRound bool)
	draw(f *screen.Frame, area image.Rectangle)
	key(k tea.KeyPressMsg) bool
	actions() []screen.Action
}

// New returns the screen of a tournament.
func New(s *screen.Session, t *tournament.Tournament) *Page {
	p := &Page{session: s}
	p.update(t)
	return p
}

// Shows reports whether this is the screen of a tournament. A nil Page shows none.
func (p *Page) Shows(c code.Code) bool { return p != nil && p.t.Code == c }

// Show watches the tournament.
func (p *Page) Show() {
	s := p.session
	s.Settle(string(p.t.Code))
	if t, err := s.Visit.WatchTournament(s.Ctx, p.t.Code, ""); s.Check(err) {
		p.update(t)
	}
}

// Hide stops watching it.
func (p *Page) Hide() { p.session.Visit.UnwatchTournament(p.t.Code) }

// Hear takes the news of this tournament.
func (p *Page) Hear(news lobby.News) {
	for _, t := range news.Tournaments {
		if t.Code == p.t.Code {
			p.update(t)
		}
	}
}

func (p *Page) update(t *tournament.Tournament) {
	old := p.t
	if old != nil && t.Seq <= old.Seq {
		return
	}
	p.t = t
	p.session.Say("") // a refusal may no longer be true
	switch {
	case old != nil && (len(old.Rounds) == 0) == (len(t.Rounds) == 0):
	case len(t.Rounds) == 0:
		p.view = &room{page: p}
	case t.Format.Info().Elimination:
		p.view = &bracket{page: p}
	default:
		p.view = &standings{page: p}
	}
	p.view.update(t, p.seed(), old == nil || len(old.Rounds) != len(t.Rounds))
}

// Draw draws the title, any winner's crown, and the view.
func (p *Page) Draw(f *screen.Frame) {
	title := f.Bold(p.t.Name())
	if details := ui.Dotted(p.t.Details...); details != "" {
		title += f.Faint(" · " + details)
	}
	width, height := p.size()
	body := f.Page(width, height, title, f.Faint(string(p.t.Code)))
	f.Status = p.status(f)
	if f.Status != "" && ui.Width(f.Status) > body.Dx()-2 {
		body.Max.Y--
	}
	if p.t.Winner() != tournament.Nobody && body.Dy() >= 18 {
		body, f.Status = drawCrown(f, body, p.t), ""
	}
	p.view.draw(f, body)
}

// size grows with the field, so that a small one stays together in a large window.
func (p *Page) size() (width, height int) {
	rows := len(p.t.Entrants)
	if width = 104; p.t.Format.Info().Elimination && len(p.t.Rounds) > 0 {
		width, rows = max(width, widestColumn*(p.t.RoundCount()+1)), 4*len(p.t.Rounds[0])
	}
	return min(width, maxWidth), min(max(rows+12, 26), maxHeight)
}

func (p *Page) status(f *screen.Frame) string {
	switch outlook := wording.TournamentOutlook(p.t, p.me()); {
	case p.t.Status == tournament.Finished:
		return gold(f.Pen, "★ "+outlook)
	case p.t.Status == tournament.Cancelled:
		return f.Bad(outlook)
	case p.t.TableOf(p.seed()) != "":
		return f.Good(outlook)
	case p.t.Status == tournament.Waiting && p.seed() != tournament.Nobody:
		return f.Good("You are in. ") + outlook
	default:
		return outlook
	}
}

// Key moves the view's cursor.
func (p *Page) Key(k tea.KeyPressMsg) bool { return p.view.key(k) }

func (p *Page) me() account.ID        { return p.session.Visit.As(p.t.Code) }
func (p *Page) seed() tournament.Seed { return p.t.SeedOf(p.me()) }

// name marks the reader's own.
func (p *Page) name(pen ui.Pen, seed tournament.Seed) string {
	entrant := p.t.Entrant(seed)
	if entrant.ID == p.me() {
		return pen.Good(entrant.Name)
	}
	return entrant.Name
}

// visit is the action that leads to a match's latest game, if it has one.
func (p *Page) visit(m tournament.Match) []screen.Action {
	g, ok := m.Latest()
	does := "watch"
	switch {
	case !ok:
		return nil
	case g.Over:
		does = "view"
	case m.Has(p.seed()):
		does = "play"
	}
	return []screen.Action{screen.On("enter", does, func() { goTo(p.session, g.Table) }).Pinned()}
}

func (p *Page) open(m tournament.Match) {
	for _, action := range p.visit(m) {
		action.Do()
	}
}

func goTo(s *screen.Session, c code.Code) {
	s.Check(s.Go(func() (*table.Snapshot, error) { return s.Visit.Get(s.Ctx, c) }))
}
