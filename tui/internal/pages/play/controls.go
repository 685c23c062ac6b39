package play

import (
	"slices"

	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/reviews"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
)

// controls is the keys and the menu that the pages have in common.
type controls struct {
	session *screen.Session
	view    *pane.View
	panes   *pane.Set
	client  *client
}

// letterAction binds a letter both alone and with ctrl, so that it still works while the board takes letters.
func (c *controls) letterAction(letter, does string, do func()) screen.Action {
	return screen.On(c.panes.Letter(letter), does, do, letter, "ctrl+"+letter)
}

func (c *controls) menuKey() string {
	if c.panes.TakesLetters() {
		return "tab"
	}
	return "m"
}

// withCommon adds the keys for chat, the menu, help and leaving to a page's own.
func (c *controls) withCommon(actions []screen.Action, openMenu func()) []screen.Action {
	menu := screen.On(c.menuKey(), "menu", openMenu, c.menuKey(), "tab").Pinned()
	if c.session.Local() || c.isDaily() {
		return screen.AppendUnbound(actions, menu, c.helpAction(), c.exitAction())
	}
	talk := c.letterAction("t", "talk", c.panes.Chat.OpenPrompt)
	return screen.AppendUnbound(actions, talk, menu, c.helpAction(), c.exitAction())
}

func (c *controls) helpAction() screen.Action {
	return screen.On("?", "help", c.openHelp).PinnedIfWide()
}

func (c *controls) openHelp() { help.Open(c.session, c.view.Info) }

// reviewActions is the key that opens the game's review at the position in view, if the game has one.
func (c *controls) reviewActions() []screen.Action {
	snap, step := c.view.Table, c.view.Step
	if !c.session.Visit.Reviews.Offered(snap) {
		return nil
	}
	if step == pane.Live {
		step = len(snap.Captions)
	}
	return []screen.Action{reviews.Action(func() { reviews.Open(c.session, snap, step) })}
}

func (c *controls) isDaily() bool { return c.view.Table.Terms.Daily != "" }

// exitAction leads to the table's tournament or to the dailies, if it belongs to either, and otherwise to the lobby.
func (c *controls) exitAction() screen.Action {
	if c.isDaily() {
		return screen.Escape("today", func() { c.session.Today(c.view.Info.ID) })
	}
	if terms := &c.view.Table.Terms; terms.InTournament() {
		tournament := terms.Tournament.Code
		return screen.Escape("tournament", func() { c.session.Tournament(tournament) })
	}
	return screen.Escape("lobby", c.session.Home)
}

// canRejoin reports whether the player is a guest with a secret that returns them to their seat.
func (c *controls) canRejoin() bool {
	return c.session.Visit.Me.SeatSecret(c.view.Table) != "" && c.view.Table.Status != table.Finished
}

// openMenu lists a page's items and then the common ones. It repeats some of the page's keys as items, because a
// narrow window has no room to list them all.
func (c *controls) openMenu(items dialog.Items, keys []screen.Action) {
	s, snap, online := c.session, c.view.Table, !c.session.Local()
	items.Add(snap.MayClose(c.view.Viewer) && snap.Started, "x", "Close the table", func() {
		ConfirmClose(s, c.client.leavingHandler(table.Close))
	})
	items = append(items, dialog.ItemsOf(keys)...)
	items.Add(online, "t", "Talk", c.panes.Chat.OpenPrompt)
	items.Add(len(c.otherPeople()) > 0, "z", "Mute or unmute someone", func() { prefs.ChooseMuted(s, c.otherPeople()) })
	items.Add(snap.Started, "w", "Players, moves and chat", func() {
		dialog.ShowText(s, dialog.Text{Title: "Players, moves and chat", Width: 44, Lines: c.panes.AllLines})
	})
	items.Add(online && snap.Status == table.Playing && !c.isDaily(), "i", "Invite a watcher", func() {
		dialog.Share(s, "Watch this game", "Send this line to a friend:", s.Visit.Address.Watch(snap.Code))
	})
	items.Add(c.canRejoin(), "a", "Show my way back", func() { dialog.ShowRejoinCommand(s, "join", snap.Code) })
	items.Add(true, "s", "Settings", func() { prefs.Settings(s) })
	items.Add(true, "?", "Keys and rules", c.openHelp)
	items.Add(c.view.Playing(), "q", "Leave, and keep my seat", c.exitAction().Do)
	dialog.Menu(s, "Menu", "", items)
}

// ConfirmClose asks before a table is closed.
func ConfirmClose(s *screen.Session, closeTable func()) {
	dialog.Confirm(s, "Close the table", "End this table with no result?", "close it", closeTable)
}

// otherPeople names everyone but the viewer who sits or has spoken at the table.
func (c *controls) otherPeople() []string {
	var names []string
	for _, seat := range c.view.Table.Seats {
		if seat.IsPerson() && seat.Player != c.view.Viewer {
			names = append(names, seat.Name)
		}
	}
	for _, line := range c.view.Chat() {
		if line.From.Name != "" && line.From.ID != c.view.Viewer {
			names = append(names, line.From.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// titleNote is what the title line has on its right.
func (c *controls) titleNote(f *screen.Frame) string {
	switch v := c.view; {
	case v.Replaying():
		return f.Badge(f.Theme.Accent, " Replay ")
	case v.LookingBack():
		return f.Badge(f.Theme.Gold, " Looking back ")
	case c.isDaily() && v.Table.Status == table.Playing:
		return f.Bold(pane.Stopwatch(f, v.Table.Opened))
	case c.session.Local():
		return ""
	case !v.Seated() && v.Table.Started:
		return f.Accent("watching ") + f.Faint(string(v.Table.Code))
	default:
		return f.Faint(string(v.Table.Code))
	}
}
