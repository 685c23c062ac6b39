// Package home is the lobby's screen: the games, the tables, who is here, and chat.
//
// Each panel is a type with its own state and its own cached picture. Lobby holds them, decides which are in view,
// and passes keys to the one that has the focus. In a crowd this is the frame that is drawn most often, so whatever
// it needs is built once and kept until the lobby is hidden.
package home

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/admins"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/puzzles"
	"arcade/tui/internal/pages/records"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/pages/tv"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/seek"
)

// Lobby is the first screen.
type Lobby struct {
	session  *screen.Session
	account  *prefs.Account
	seeker   *seek.Seeker
	overview *notify.Overview

	banner  banner
	games   *gamesPanel
	card    gameCard
	today   todayCard
	starter *startButtons
	tables  *tablesPanel
	people  *peoplePanel
	chat    *chatPanel

	focus       focus
	layout      layout
	shownBefore bool

	// linkKeys and commonKeys cache the actions that do not depend on the focus. They are nil until first needed.
	linkKeys, commonKeys []screen.Action
}

// New returns the lobby's screen.
func New(s *screen.Session, a *prefs.Account, seeker *seek.Seeker) *Lobby {
	l := &Lobby{session: s, account: a, seeker: seeker, overview: &notify.Overview{}}
	l.today.session = s
	l.games = newGamesPanel(s, &l.focus, &l.today, func() { l.startActions()[0].Do() })
	l.starter = newStartButtons(s, l.games, seeker, l.Seek)
	l.tables = newTablesPanel(s, &l.focus, seeker)
	l.people = newPeoplePanel(s, &l.focus, l.games)
	l.chat = newChatPanel(s)
	l.banner = newBanner(s, l.tables)
	l.setOverview(l.overview)
	return l
}

// Show subscribes to the lobby's lists. If somebody is waiting for a player who has just arrived, the focus starts
// on that table.
func (l *Lobby) Show() {
	s := l.session
	s.Visit.Overview.Browse(true)
	s.Visit.Following.Stop()
	profile, err := s.Visit.Stats.Profile(s.Ctx, "")
	if s.Check(err) {
		l.card.records = profile.Records
		l.starter.bots.setRecords(profile.Records)
	}
	l.today.reload(profile.Streak)
	l.tables.reload()
	if !l.shownBefore {
		s.Visit.Tournaments.RecallAdded()
	}
	switch {
	case !l.shownBefore && l.tables.hasPersonWaiting():
		l.focus = focusTables
	case l.focus == focusTables && len(l.tables.rows) == 0:
		l.focus = focusGames
	}
	l.shownBefore = true
}

// Hide unsubscribes, and frees the caches so that a player at a table does not pay for them.
func (l *Lobby) Hide() {
	l.session.Visit.Overview.Browse(false)
	l.banner.welcoming = false
	l.banner.dropCache()
	l.card.dropCache()
	l.today.dropCache()
	l.starter.dropCache()
	l.games.dropCache()
	l.tables.list.dropCache()
	l.people.list.dropCache()
	l.linkKeys, l.commonKeys = nil, nil
}

// HandleNews takes a new overview, and changes at the player's own tables.
func (l *Lobby) HandleNews(news notify.News) {
	if news.Overview != nil {
		l.setOverview(news.Overview)
	}
	if len(news.TableAlerts) > 0 || news.AccountChanged {
		l.tables.reload()
		l.people.revision++
	}
}

func (l *Lobby) setOverview(overview *notify.Overview) {
	l.overview = overview
	l.games.overview = overview
	l.banner.overview = overview
	l.chat.lines = overview.Chat
	l.people.setOverview(overview)
	l.tables.setPublic(overview.Tables, overview.Seeks)
}

// Resume takes a player who has just arrived to any game of theirs against a person on a live clock.
func (l *Lobby) Resume() { l.tables.openUrgent() }

// Seek asks for a quick match on a clock, or with "" on the game's usual one, and shows the wait in a dialog.
// In a local arcade it starts a game against a bot.
func (l *Lobby) Seek(g game.Game, control string) {
	s, info := l.session, g.Info()
	l.games.selectGame(info.ID)
	if s.Local() {
		newtable.Against(s, g, l.starter.bot(), control)
		return
	}
	started := l.startSeek(g, cmp.Or(control, info.QuickClock))
	if !started {
		return
	}
	if control != "" {
		l.starter.clocks.keep(info, control)
	}
	s.OpenDialog(newSeekDialog(l))
}

// startSeek reports whether the seek stands. One that is on these terms already keeps its place in the queue.
func (l *Lobby) startSeek(g game.Game, control string) bool {
	if old := l.seeker.Standing(); old != nil && old.Game.Info().ID == g.Info().ID && old.Clock == control {
		return true
	}
	return l.seeker.Start(g, control, func() { l.session.Seek(g, control) })
}

// ShowsSeek reports whether the player is doing nothing but wait for their quick match.
func (l *Lobby) ShowsSeek() bool {
	_, onTop := l.session.Top().(*seekDialog)
	return onTop
}

// Key chooses a clock, or passes a key to the panel that has the focus.
func (l *Lobby) Key(k tea.KeyPressMsg) bool {
	if by, ok := clockSteps[k.Text]; ok && l.focus != focusChat && !l.games.onToday() {
		l.starter.stepClock(by)
		return true
	}
	switch l.focus {
	case focusGames:
		return l.games.list.rows.Key(k)
	case focusTables:
		return l.tables.list.rows.Key(k)
	case focusPeople:
		return l.people.list.rows.Key(k)
	default:
		return l.chat.key(k)
	}
}

// Actions lists the keys of the panel that has the focus, and then the lobby's own.
func (l *Lobby) Actions() []screen.Action {
	if l.commonKeys == nil {
		l.linkKeys, l.commonKeys = l.links(), l.commonActions()
	}
	panelKeys, startKeys := l.panelActions(), l.startActions()
	actions := make([]screen.Action, 0, len(panelKeys)+4+len(startKeys)+len(l.linkKeys)+len(l.commonKeys))
	actions = append(actions, panelKeys...)
	if l.tables.waitingCount() > 0 {
		actions = append(actions, screen.On("g", "next game", l.tables.openNext, "g", "ctrl+g"))
	}
	actions = l.appendSeekActions(actions)
	for _, a := range startKeys {
		// These are left out of the line of keys because the game's card shows them.
		if l.focus == focusGames || a.Help().Key != "enter" {
			actions = append(actions, a.Hidden())
		}
	}
	actions = append(actions, l.commonKeys[:keysBeforeLinks]...)
	for _, link := range l.linkKeys {
		// A panel's own key comes first: in the list of people, p opens the selected person's profile.
		if slices.ContainsFunc(panelKeys, func(a screen.Action) bool { return a.Help().Key == link.Help().Key }) {
			continue
		}
		if l.session.Size.X < unfoldedWidth {
			link = link.Hidden() // The menu still lists it.
		}
		actions = append(actions, link)
	}
	return append(actions, l.commonKeys[keysBeforeLinks:]...)
}

// startActions lists the ways to start whatever the cursor is on, the usual one first.
func (l *Lobby) startActions() []screen.Action {
	if l.games.onToday() {
		return l.today.actions()
	}
	return l.starter.actions()
}

// appendSeekActions adds the keys that accept someone's seek, cancel the player's own, and choose a clock.
func (l *Lobby) appendSeekActions(actions []screen.Action) []screen.Action {
	if theirs := l.offeredSeek(); theirs != nil {
		// The status line shows this key.
		actions = append(actions, screen.On("y", "accept", func() { l.seeker.Accept(*theirs) }).Hidden())
	}
	if l.focus != focusGames || l.session.Local() {
		return actions
	}
	if l.seeker.Standing() != nil {
		actions = append(actions, screen.On("x", "stop seeking", l.seeker.Cancel))
	}
	if l.games.onToday() {
		return actions
	}
	return append(actions, clockLegend)
}

func (l *Lobby) offeredSeek() *notify.Seek { return l.tables.offeredSeek(l.games.selectedInfo().ID) }

func (l *Lobby) panelActions() []screen.Action {
	switch l.focus {
	case focusGames:
		return gamesKeys
	case focusTables:
		return l.tables.actions()
	case focusPeople:
		return l.people.actions()
	default:
		return l.chat.actions()
	}
}

// keysBeforeLinks is how many of the commonActions are listed before the links.
const keysBeforeLinks = 3

func (l *Lobby) commonActions() []screen.Action {
	backToGames := func() { l.focus, l.banner.welcoming = focusGames, false }
	return []screen.Action{
		screen.On("tab", "panel", func() { l.moveFocus(1) }).Pinned(),
		screen.On("S-tab", "panel before", func() { l.moveFocus(-1) }, "shift+tab").Hidden(),
		screen.On("esc", "the games", backToGames).Hidden(),

		screen.On("m", "menu", l.openMenu).Pinned(),
		screen.On("?", "help", l.openHelp).PinnedIfWide(),
		screen.On("q", "quit", l.quit).PinnedIfWide(),
	}
}

// links are the keys that lead to other pages and dialogs. The menu lists them too.
func (l *Lobby) links() []screen.Action {
	s := l.session
	personal := []screen.Action{
		puzzles.Action(s, l.games.selected).Hidden(), // The cards show it.
		screen.On("s", "settings", func() { prefs.Settings(s) }),
		screen.On("p", "profile, history", func() { records.Profile(s, "", l.games.selected()) }),
		screen.On("a", "account", l.openAccount),
		screen.On("ctrl+o", "import games", func() { records.Import(s, nil) }).Hidden(),
	}
	if s.Local() {
		return personal
	}
	before := []screen.Action{
		screen.On("c", "enter a code", func() { promptForCode(s) }),
		screen.On("l", "leaders", func() { records.Leaders(s, l.games.selected()) }),
	}
	after := []screen.Action{
		screen.On("o", "tournaments", func() { tournaments.List(s, l.games.selected()) }),
		screen.On("w", "who is here", func() { l.focus = focusPeople }),
		screen.On("t", "talk", l.chat.pane.OpenPrompt).Hidden(),
		screen.On("v", "view as a TV", func() { tv.Open(s, "") }).Hidden(),
	}
	if s.Visit.Admin.IsAdmin() {
		after = append(after, screen.On("!", "admin", func() { admins.Open(s) }).Hidden())
	}
	return slices.Concat(before, personal, after)
}

func (l *Lobby) openMenu() {
	actions := append(l.links(), screen.On("?", "keys and rules", l.openHelp), screen.On("q", "quit", l.quit))
	dialog.Menu(l.session, "Menu", "", dialog.ItemsOf(actions))
}

func (l *Lobby) openAccount() {
	l.banner.welcoming = false
	l.account.Open()
}

func (l *Lobby) openHelp() { help.Open(l.session, *l.games.selectedInfo()) }

func (l *Lobby) quit() { l.session.Run(tea.Quit) }

func (l *Lobby) moveFocus(by focus) {
	count := focusChat + 1
	if l.session.Local() {
		count = focusTables + 1
	}
	l.focus = (l.focus + by + count) % count
}
