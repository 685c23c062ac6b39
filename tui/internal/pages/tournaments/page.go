// Package tournaments is the screens of tournaments: the list, the form, the waiting room, the standings, the bracket,
// and the countdown to a game. It names no format: tournament.FormatInfo says which view one gets.
package tournaments

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/place"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	minWidth, maxWidth   = 104, 132
	minHeight, maxHeight = 26, 44
	// twoPanelWidth is the least width at which two panels are drawn side by side.
	twoPanelWidth = 72
)

// Page is the screen of one tournament.
type Page struct {
	session *screen.Session
	t       *tournament.Tournament
	view    view
	mayRun  bool // the reader is the host or an admin
	series  []tournament.SeriesStanding
}

// view is the body of the page: the waiting room before the start, and then the standings or the bracket.
type view interface {
	// update takes the newest state. When a round has just begun, the cursor goes to the reader's match in it.
	update(t *tournament.Tournament, me tournament.Seed, newRound bool)
	// size is the width and the number of rows that the view could fill.
	size() (width, rows int)
	draw(f *screen.Frame, area image.Rectangle)
	key(k tea.KeyPressMsg) bool
	actions() []screen.Action
	// chosen is the player or the two under the cursor, and their match if they have one.
	chosen() ([]tournament.Seed, tournament.Match)
}

// New returns the screen of a tournament.
func New(s *screen.Session, t *tournament.Tournament) *Page {
	p := &Page{session: s}
	p.update(t)
	return p
}

// Shows reports whether this is the screen of a tournament. A nil Page shows none.
func (p *Page) Shows(c code.Code) bool { return p != nil && p.t.Code == c }

// Place leads back to this screen.
func (p *Page) Place() place.Place { return place.Place{Page: place.Tournament, ID: string(p.t.Code)} }

// Show watches the tournament.
func (p *Page) Show() {
	s := p.session
	s.DismissAlert(string(p.t.Code))
	t, err := s.Visit.Tournaments.Watch(s.Ctx, p.t.Code, "")
	if s.Check(err) {
		p.update(t)
	}
}

// Hide stops watching it.
func (p *Page) Hide() { p.session.Visit.Tournaments.Unwatch(p.t.Code) }

// HandleNews takes the news of this tournament.
func (p *Page) HandleNews(news notify.News) {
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
	p.t, p.mayRun = t, p.session.Visit.Hosting.MayRun(t)
	if old == nil || t.Status == tournament.Finished {
		p.series, _ = p.session.Visit.Tournaments.Series(p.session.Ctx, t) // The lobby logs a failure.
	}
	p.session.ShowMessage("") // A refusal that is on show may no longer be true.
	if old == nil || (len(old.Rounds) == 0) != (len(t.Rounds) == 0) {
		p.view = p.newView()
	}
	p.view.update(t, p.seed(), old == nil || len(old.Rounds) != len(t.Rounds))
}

func (p *Page) newView() view {
	switch {
	case len(p.t.Rounds) == 0:
		directions := p.session.Visit.Address.JoinTournament(p.t.Code)
		return &waitingRoom{page: p, invitation: dialog.NewInvitation(p.session, directions)}
	case p.t.Format.Info().Elimination:
		return &bracket{page: p}
	default:
		return &standingsView{page: p}
	}
}

// Draw draws the title, any winner's crown, and the view.
func (p *Page) Draw(f *screen.Frame) {
	title := f.Bold(ui.SimplifyEmoji(p.t.Name()))
	if details := ui.JoinWithDots(wording.TournamentDetails(p.t)...); details != "" {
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
	width, rows := p.view.size()
	height = min(max(rows+12, minHeight), maxHeight)
	if room, ok := p.view.(*waitingRoom); ok && p.t.Status == tournament.Waiting {
		height += room.invitation.ExtraHeight(minHeight)
	}
	return min(max(width, minWidth), maxWidth), height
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

func (p *Page) me() account.ID        { return p.session.Visit.Me.IDAt(p.t.Code) }
func (p *Page) seed() tournament.Seed { return p.t.SeedOf(p.me()) }

// name returns an entrant's name, highlighted if it is the reader's.
func (p *Page) name(pen ui.Pen, seed tournament.Seed) string {
	entrant := p.t.Entrant(seed)
	if entrant.ID == p.me() {
		return pen.Good(entrant.Label())
	}
	return entrant.Label()
}

// matchActions returns the action that goes to a match's latest game, or none if it has no game.
func (p *Page) matchActions(m tournament.Match) []screen.Action {
	g, ok := m.Latest()
	label := "watch"
	switch {
	case !ok:
		return nil
	case g.Over:
		label = "view"
	case m.Has(p.seed()):
		label = "play"
	}
	return []screen.Action{screen.On("enter", label, func() { goToTable(p.session, g.Table) }).Pinned()}
}

func (p *Page) open(m tournament.Match) {
	for _, action := range p.matchActions(m) {
		action.Do()
	}
}

func goToTable(s *screen.Session, c code.Code) {
	s.Check(s.GoToTable(func() (*table.Snapshot, error) { return s.Visit.Tables.Get(s.Ctx, c) }))
}
