package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/chat"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/records"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Key moves the cursor of the panel that has the focus.
func (l *Lobby) Key(k tea.KeyPressMsg) bool {
	switch l.focus {
	case gamesPanel:
		return l.gameList.Key(k)
	case tablesPanel:
		return l.tableList.Key(k)
	case peoplePanel:
		return l.whoList.Key(k)
	default:
		lines, ok := ui.Step(k, 5, chat.Kept)
		l.chat.Scroll(lines)
		return ok
	}
}

// Actions lists the keys of the panel that has the focus, and then the lobby's own.
func (l *Lobby) Actions() []screen.Action {
	var actions []screen.Action
	switch l.focus {
	case gamesPanel:
		actions = []screen.Action{screen.On("↑↓", "choose", nil)}
	case tablesPanel:
		actions = l.tableActions()
	case peoplePanel:
		actions = l.personActions()
	case chatPanel:
		actions = []screen.Action{screen.On("enter", "talk", l.talk), screen.On("↑↓", "scroll", nil)}
	}
	if l.waiting() > 0 {
		actions = append(actions, screen.On("g", "next game", l.goToWaiting, "g", "ctrl+g"))
	}
	for _, a := range l.gameActions() {
		if l.focus == gamesPanel || a.Help().Key != "enter" {
			actions = append(actions, a.Hidden()) // the game's card shows them
		}
	}
	places := slices.DeleteFunc(l.listed(l.places()), func(place screen.Action) bool { // p may be the chosen person's profile
		return slices.ContainsFunc(actions, func(a screen.Action) bool { return a.Help().Key == place.Help().Key })
	})
	return slices.Concat(actions, []screen.Action{
		screen.On("tab", "panel", func() { l.turnFocus(1) }).Pinned(),
		screen.On("S-tab", "panel before", func() { l.turnFocus(-1) }, "shift+tab").Hidden(),
		screen.On("esc", "the games", func() { l.focus, l.welcome = gamesPanel, false }).Hidden(),
	}, places, []screen.Action{
		screen.On("m", "menu", l.openMenu).Pinned(), screen.On("?", "help", l.help).PinnedIfWide(), l.quit().PinnedIfWide(),
	})
}

// places are the keys that lead elsewhere, which the menu lists too.
func (l *Lobby) places() []screen.Action {
	s := l.session
	own := []screen.Action{
		screen.On("s", "settings", func() { prefs.Settings(s) }),
		screen.On("p", "profile, history", func() { records.Profile(s, "", l.game()) }),
		screen.On("a", "account", func() { l.welcome = false; l.account.Open() }),
	}
	if s.Local() {
		return own
	}
	return slices.Concat([]screen.Action{
		screen.On("c", "enter a code", l.askCode),
		screen.On("l", "leaders", func() { records.Leaders(s, l.game()) }),
	}, own, []screen.Action{
		screen.On("o", "tournaments", func() { tournaments.List(s, l.game()) }),
		screen.On("w", "who is here", func() { l.focus = peoplePanel }),
		screen.On("t", "talk", l.talk).Hidden(),
	})
}

// listed leaves the places to the menu where the line of keys is short.
func (l *Lobby) listed(places []screen.Action) []screen.Action {
	for i := 0; l.session.Size.X < fullWidth && i < len(places); i++ {
		places[i] = places[i].Hidden()
	}
	return places
}

func (l *Lobby) openMenu() {
	dialog.Menu(l.session, "Menu", "", dialog.ItemsOf(append(l.places(), screen.On("?", "keys and rules", l.help), l.quit())))
}

func (l *Lobby) quit() screen.Action {
	return screen.On("q", "quit", func() { l.session.Run(tea.Quit) })
}

func (l *Lobby) help() { help.Open(l.session, l.info()) }

func (l *Lobby) turnFocus(by panel) {
	count := chatPanel + 1
	if l.session.Local() {
		count = tablesPanel + 1
	}
	l.focus = (l.focus + by + count) % count
}

// talk stays open for another line, so that the rest of a thought doesn't start a game.
func (l *Lobby) talk() {
	s := l.session
	dialog.Ask(s, dialog.Prompt{Title: "Say", Does: "send", Limit: chat.MaxLength, Again: true, Submit: func(text string) error {
		return s.Request(func() error { return s.Visit.Say(text) })
	}})
	l.talking = s.Top()
}
