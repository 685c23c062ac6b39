// Package tv is the page for a shared display: live boards, the standings or the day's leaders, and how to join.
// It needs no key, and shows only what any watcher could see.
package tv

import (
	"cmp"
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/address"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/place"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/qr"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// refreshEvery is how often the page reads what sends no news: the leaders, and a correction after the last round.
	refreshEvery = 5 * time.Second
	// sideFrom is the least width at which there is a panel beside the boards.
	sideFrom = 72
)

// Page is the TV.
type Page struct {
	session    *screen.Session
	tournament *tournament.Tournament // nil unless it follows one
	public     []table.Summary        // the games that are worth watching, if it follows none
	leaders    leaders
	wall       wall
	qr         qr.Code
	shown      int // grows when the page is shown or hidden, which ends the refreshing from before

	main, side image.Rectangle
}

// Open shows the TV. With a code it follows that tournament.
func Open(s *screen.Session, c code.Code) {
	p := &Page{session: s, wall: wall{session: s}}
	if c != "" {
		found := s.Try(func() (err error) {
			p.tournament, err = s.Visit.Tournaments.Get(s.Ctx, c)
			if err == nil && p.tournament.Private() {
				err = refusal.New(refusal.Forbidden, "That tournament is private, and the TV shows only what is public.")
			}
			return err
		})
		if !found {
			return
		}
	}
	s.Open(p)
}

// Place leads back to this page.
func (p *Page) Place() place.Place {
	if p.tournament == nil {
		return place.Place{Page: place.TV}
	}
	return place.Place{Page: place.TV, ID: string(p.tournament.Code)}
}

// Show subscribes to the tournament, or else to the lobby's lists.
func (p *Page) Show() {
	p.shown++
	p.session.Visit.Overview.Browse(p.tournament == nil)
	p.refresh(p.shown)
}

// Hide undoes Show.
func (p *Page) Hide() {
	p.shown++
	p.session.Visit.Overview.Browse(false)
	p.wall.clear()
	if p.tournament != nil {
		p.session.Visit.Tournaments.Unwatch(p.tournament.Code)
	}
}

// refresh keeps what it has if a read fails, since nobody is there to be told.
func (p *Page) refresh(shown int) {
	s := p.session
	if shown != p.shown {
		return
	}
	if p.tournament == nil {
		p.leaders.refresh(s)
	} else if t, err := s.Visit.Tournaments.Watch(s.Ctx, p.tournament.Code, ""); err == nil {
		p.update(t)
	}
	s.After(refreshEvery, func() { p.refresh(shown) })
}

// HandleNews takes the boards' moves, and the changes that decide which boards to show.
func (p *Page) HandleNews(news notify.News) {
	for _, redirect := range news.Redirects { // The lobby has begun to watch these tables for the player.
		if !p.wall.shows(redirect.Table.Code) {
			p.session.Visit.Tables.Unwatch(redirect.Table.Code)
		}
	}
	for _, snap := range news.Tables {
		p.wall.update(snap)
	}
	for _, t := range news.Tournaments {
		p.update(t)
	}
	if news.Overview != nil {
		p.public = slices.DeleteFunc(slices.Clone(news.Overview.Tables), func(s table.Summary) bool {
			return s.Status != table.Playing
		})
		slices.SortStableFunc(p.public, func(a, b table.Summary) int { return cmp.Compare(interest(b), interest(a)) })
	}
}

func (p *Page) update(t *tournament.Tournament) {
	if p.tournament != nil && t.Code == p.tournament.Code && t.Seq > p.tournament.Seq {
		p.tournament = t
	}
}

// interest puts games between people first, then those on a live clock, and then those of the strongest players.
func interest(s table.Summary) (points int) {
	const betweenPeople, live = 20_000, 10_000
	for _, seat := range s.Seats {
		points += seat.Rating / len(s.Seats)
	}
	if !s.Solo() {
		points += betweenPeople
	}
	if s.Clock.Live() {
		points += live
	}
	return points
}

// wanted lists the games to show, the best first. In a tournament those are the leaders' games.
func (p *Page) wanted() (codes []code.Code) {
	if p.tournament == nil {
		// Only as many as fit are wanted, so that a game of days gives way to a better one.
		for _, s := range p.public[:min(len(p.public), capacityOf(p.main))] {
			codes = append(codes, s.Code)
		}
		return codes
	}
	for _, standing := range p.tournament.Standings() {
		if c := p.tournament.TableOf(standing.Seed); c != "" && !slices.Contains(codes, c) {
			codes = append(codes, c)
		}
	}
	return codes
}

// Layout divides the window, and fills it with as many boards as fit.
func (p *Page) Layout(now time.Time) {
	size := p.session.Size
	footer := len(ui.Wrap(p.joinLine(p.session.Pen), size.X-2)) + 1 // The last line has the keys.
	p.main, p.side = image.Rect(0, 1, size.X, size.Y-footer), image.Rectangle{}
	if size.X >= sideFrom {
		p.main, p.side = ui.CutLeft(p.main, size.X-min(max(size.X/4, 26), 42))
	}
	p.wall.layout(p.wanted(), p.main, now)
	if link := p.directions().Link; link != p.qr.Link {
		p.qr = qr.Code{Link: link}
	}
}

// directions lead into the tournament for as long as it takes entries, and otherwise to the lobby.
func (p *Page) directions() address.Directions {
	at := p.session.Visit.Address
	if p.tournament != nil && p.tournament.TakesEntries() {
		return at.JoinTournament(p.tournament.Code)
	}
	return at.Lobby()
}

// Key takes none.
func (p *Page) Key(tea.KeyPressMsg) bool { return false }

// Actions has only the way out.
func (p *Page) Actions() []screen.Action {
	return []screen.Action{screen.Escape("back", p.session.Back)}
}

// Draw draws the boards or, when there are none, what comes before or after them.
func (p *Page) Draw(f *screen.Frame) {
	title, aside := f.Strong(f.Theme.Accent, p.session.Visit.Arcade.Name), p.session.Visit.Arcade.MOTD
	if t := p.tournament; t != nil {
		title, aside = title+f.Faint(" · ")+f.Bold(t.Name()), wording.TournamentStage(t.Stage())
	}
	f.Page(f.Window.Dx(), f.Window.Dy(), ui.SimplifyEmoji(title), ui.Clip(ui.SimplifyEmoji(aside), f.Window.Dx()/2))
	f.Public, f.Status = true, p.joinLine(f.Pen)

	side := p.side
	switch t := p.tournament; {
	case !p.wall.isEmpty():
		p.wall.draw(f)
		side = p.drawQRBelow(f, side)
	case t != nil && t.Status == tournament.Finished:
		drawPodium(f, p.main, t)
		side = p.drawQRBelow(f, side)
	default:
		p.drawInvitation(f)
	}
	switch {
	case side.Empty():
	case p.tournament != nil:
		drawStandings(f, side, p.tournament)
	default:
		p.leaders.draw(f, side)
	}
}

func (p *Page) joinLine(pen ui.Pen) string {
	d := p.directions()
	line := pen.Faint("Play: ") + pen.Strong(pen.Theme.Good, d.Command)
	if d.Link != "" {
		line += pen.Faint("  or  ") + pen.Strong(pen.Theme.Good, d.Link)
	}
	return line
}

// drawQRBelow draws the code at the bottom of an area, if that leaves a panel room above it. It returns what is left.
func (p *Page) drawQRBelow(f *screen.Frame, area image.Rectangle) image.Rectangle {
	const leastPanel = 10
	lines := p.qr.LinesWithin(f.Pen, area.Dx(), area.Dy()-leastPanel)
	if len(lines) == 0 {
		return area
	}
	above, below := ui.CutTop(area, area.Dy()-len(lines))
	f.Text(ui.Middle(below, ui.Width(lines[0]), len(lines)), lines...)
	return above
}

// drawInvitation says why there is no board, above the QR code.
func (p *Page) drawInvitation(f *screen.Frame) {
	text := "Nobody is playing just now. Come and start a game."
	if p.tournament != nil {
		text = wording.TournamentOutlook(p.tournament, "")
	}
	lines := append(ui.Wrap(f.Bold(text), p.main.Dx()-4), "")
	lines = append(lines, p.qr.LinesWithin(f.Pen, p.main.Dx(), p.main.Dy()-len(lines)-1)...)
	for i, line := range lines {
		lines[i] = ui.Centre(line, p.main.Dx())
	}
	f.Text(ui.Middle(p.main, p.main.Dx(), len(lines)), lines...)
}
