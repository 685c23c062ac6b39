package records

import (
	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/place"
	"arcade/internal/table"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/reviews"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type profile struct {
	session *screen.Session
	game    game.Game // the game that a challenge is for
	player  account.Player
	record  recordPanel

	games     []table.Summary
	pagesRead int
	allRead   bool
	list      ui.List

	onHistory bool // the history is the panel in view while the page is folded
}

// Profile opens a player's record and finished games. An empty name is the visitor's.
func Profile(s *screen.Session, name string, g game.Game) {
	p := &profile{session: s, game: g, player: account.Player{Name: name}}
	err := s.Request(func() error {
		found, err := s.Visit.Stats.Profile(s.Ctx, name)
		if err != nil {
			return err
		}
		p.record = newRecordPanel(s, found)
		return p.readPage()
	})
	if s.Check(err) {
		s.Open(p)
	}
}

func (p *profile) Place() place.Place { return place.Place{Page: place.Profile, ID: p.player.Name} }

func (p *profile) Key(k tea.KeyPressMsg) bool {
	if p.list.Cursor == len(p.games)-1 && (k.String() == "down" || k.String() == "j") {
		return true // The cursor stops at the oldest game instead of wrapping round.
	}
	defer p.readAhead()
	return p.list.Key(k)
}

func (p *profile) Actions() []screen.Action {
	s := p.session
	var actions []screen.Action
	if p.folded() {
		actions = append(actions, screen.On("tab", "panel", func() { p.onHistory = !p.onHistory }))
	}
	if len(p.games) > 0 && (p.onHistory || !p.folded()) {
		actions = append(actions,
			screen.On("enter", "replay", p.replay), reviews.Action(p.review), screen.On("↑↓", "game", nil))
		if p.games[p.list.Cursor].Imported {
			actions = append(actions, screen.On("x", "delete", p.confirmDelete))
		}
	}
	if name := p.player.Name; p.player.ID != s.Visit.Me.Player().ID {
		actions = append(actions,
			screen.On("n", "challenge", func() { newtable.Open(s, p.game, name) }),
			screen.On("z", prefs.MuteLabel(s, name), func() { prefs.ToggleMuted(s, name) }))
	} else {
		actions = append(actions, screen.On("ctrl+o", "import", func() { Import(s, p.reload) }))
	}
	return append(actions, screen.Escape("back", s.Back))
}

// folded reports whether the window is so short that the page shows one panel at a time.
func (p *profile) folded() bool {
	const titleAndFooter, minHistoryHeight = 3, 6
	return min(p.session.Size.Y, pageHeight)-titleAndFooter-p.record.height() < minHistoryHeight
}

func (p *profile) Draw(f *screen.Frame) {
	body := f.Page(pageWidth, pageHeight, f.Bold(p.player.Label())+f.Faint(" · profile"), "")
	record, history := ui.CutTop(body, p.record.height())
	switch {
	case !p.folded():
		p.record.draw(f, record)
		p.drawHistory(f, history)
	case p.onHistory:
		p.drawHistory(f, body)
	default:
		p.record.draw(f, body)
	}
}
