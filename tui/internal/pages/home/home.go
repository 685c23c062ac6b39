// Package home is the lobby's screen: the games, the tables, who is here, and chat.
package home

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

type panel int

const (
	gamesPanel panel = iota
	tablesPanel
	peoplePanel
	chatPanel
)

// Lobby is the first screen.
type Lobby struct {
	session *screen.Session
	account *prefs.Account
	games   []game.Game
	infos   []game.Info
	welcome bool // the line that offers a newcomer another name still shows
	bot     string

	overview *lobby.Overview
	mine     []table.Summary
	tables   []*table.Summary // mine, then the others
	records  []account.Record
	edition  int // grows with every change to those

	focus                        panel
	gameList, tableList, whoList ui.List
	gameMemo, tableMemo, whoMemo ui.Memo[listKey]
	card                         ui.Memo[cardKey]
	chat                         talk.Room
	talking                      screen.Screen
}

// New returns the lobby's screen.
func New(s *screen.Session, a *prefs.Account) *Lobby {
	l := &Lobby{session: s, account: a, games: s.Visit.Games(), bot: newtable.UsualBot, overview: &lobby.Overview{}}
	l.welcome = (s.Visit.First() || s.Visit.Player().Guest) && !s.Local()
	for _, g := range l.games {
		l.infos = append(l.infos, g.Info())
	}
	return l
}

// Show browses the lobby. If someone waits for the player as they arrive, the cursor is on that table.
func (l *Lobby) Show() {
	s, first := l.session, l.edition == 0
	s.Visit.Browse(true)
	s.Visit.UnwatchPlayer()
	if profile, err := s.Visit.Profile(s.Ctx, ""); s.Check(err) {
		l.records = profile.Records
	}
	l.readMine()
	l.listTables()
	switch {
	case first && slices.ContainsFunc(l.mine, l.personWaits):
		l.focus = tablesPanel
	case l.focus == tablesPanel && len(l.tables) == 0:
		l.focus = gamesPanel
	}
}

// Hide stops browsing, and lets go of the pictures.
func (l *Lobby) Hide() {
	l.session.Visit.Browse(false)
	l.welcome = false
	l.gameMemo, l.tableMemo, l.whoMemo, l.card = ui.Memo[listKey]{}, ui.Memo[listKey]{}, ui.Memo[listKey]{}, ui.Memo[cardKey]{}
}

// Hear takes the overview, and changes at the player's own tables.
func (l *Lobby) Hear(news lobby.News) {
	if news.Overview != nil {
		l.setOverview(news.Overview)
	}
	if len(news.Elsewhere) > 0 || news.Account {
		l.readMine()
		l.listTables()
	}
}

// setOverview keeps each cursor on what it was on.
func (l *Lobby) setOverview(next *lobby.Overview) {
	old := l.overview
	person, chosen := l.person()
	l.overview = next
	if i := slices.IndexFunc(next.People, func(p account.Player) bool { return p.ID == person.ID }); chosen && i >= 0 {
		l.whoList.Cursor = i
	}
	if len(old.Tables) != len(next.Tables) || len(next.Tables) > 0 && &old.Tables[0] != &next.Tables[0] {
		l.listTables()
	}
}

func (l *Lobby) readMine() {
	if mine, err := l.session.Visit.Mine(l.session.Ctx); l.session.Check(err) {
		l.mine = mine
	}
}

func (l *Lobby) listTables() {
	chosen := l.table()
	l.tables, l.edition = l.tables[:0], l.edition+1
	for i := range l.mine {
		l.tables = append(l.tables, &l.mine[i])
	}
	for i := range l.overview.Tables {
		if s := &l.overview.Tables[i]; !l.isMine(s) {
			l.tables = append(l.tables, s)
		}
	}
	if chosen != nil && l.focus == tablesPanel {
		l.tableList.Cursor = max(slices.IndexFunc(l.tables, func(s *table.Summary) bool { return s.Code == chosen.Code }), 0)
	} else {
		l.tableList.Cursor = max(l.neediest(), 0)
	}
}

func (l *Lobby) me() account.ID { return l.session.Visit.Player().ID }

func (l *Lobby) game() game.Game { return l.games[l.gameList.Cursor] }
func (l *Lobby) info() game.Info { return l.infos[l.gameList.Cursor] }

// table is the one under the cursor, or nil.
func (l *Lobby) table() *table.Summary {
	if l.tableList.Cursor >= len(l.tables) {
		return nil
	}
	return l.tables[l.tableList.Cursor]
}

func (l *Lobby) person() (account.Player, bool) {
	if l.whoList.Cursor >= len(l.overview.People) {
		return account.Player{}, false
	}
	return l.overview.People[l.whoList.Cursor], true
}
