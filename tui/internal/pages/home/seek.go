package home

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/clock"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/screen"
)

// suggestBotAfter is how long a quick match waits before it suggests a bot.
const suggestBotAfter = 10 * time.Second

// seekDialog is shown while the player waits for a quick match. Closing it cancels the search.
type seekDialog struct {
	lobby *Lobby
	since time.Time
}

func newSeekDialog(l *Lobby) *seekDialog { return &seekDialog{lobby: l, since: time.Now()} }

func (d *seekDialog) Draw(f *screen.Frame) {
	const dots = 5
	info := d.lobby.games.selectedInfo()
	waited := f.Now.Sub(d.since).Truncate(time.Second)
	f.RedrawAt(d.since.Add(waited + time.Second))

	lit := int(waited/time.Second) % dots
	spinner := f.Border(strings.Repeat("○ ", lit)) + f.Accent("●") + f.Border(strings.Repeat(" ○", dots-1-lit))
	var outlook, suggestion string
	if d.lobby.overview.Online == 1 {
		outlook = f.Good("Nobody else is here.")
	} else if waited >= suggestBotAfter {
		outlook = f.Good("Nobody yet.")
	}
	if outlook != "" {
		suggestion = "Press " + f.Accent("b") + " to play a bot."
	}
	dialog.Notice(f, "Quick match", dialog.MaxInside(f, 40).X,
		"",
		f.Bold(info.Title)+f.Faint(" · "+info.QuickClock),
		"",
		spinner,
		"Looking for an opponent "+f.Faint(clock.Format(waited)),
		"",
		outlook,
		suggestion,
	)
}

func (d *seekDialog) Key(tea.KeyPressMsg) bool { return false }

func (d *seekDialog) Actions() []screen.Action {
	starter := d.lobby.starter
	return []screen.Action{
		screen.On("b", "play a bot: "+newtable.Level(starter.bot()), starter.playBot),
		screen.On("←", "weaker", starter.weakerBot, "left"),
		screen.On("→", "stronger", starter.strongerBot, "right"),
		starter.inviteAction(),
		screen.On("t", "talk", d.lobby.chat.pane.OpenPrompt),
		screen.Escape("cancel", d.lobby.session.CloseTopDialog),
	}
}

func (d *seekDialog) OnClose() { d.lobby.session.Visit.Seeks.Cancel() }
