package home

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/screen"
)

// patience is how long a quick match waits before it offers a bot.
const patience = 10 * time.Second

// seek is the wait for a quick match.
type seek struct {
	lobby *Lobby
	since time.Time
}

// Seek asks for a quick match, and waits for it over the lobby.
func (l *Lobby) Seek(g game.Game) {
	s, id := l.session, g.Info().ID
	for i, info := range l.infos {
		if info.ID == id {
			l.gameList.Cursor, l.focus = i, gamesPanel
		}
	}
	if s.Local() {
		newtable.Against(s, g, l.chosenBot())
	} else if s.Try(func() error { return s.Visit.Seek(s.Ctx, id) }) {
		s.Raise(&seek{lobby: l, since: time.Now()})
	}
}

func (w *seek) Draw(f *screen.Frame) {
	const dots = 5
	info, width := w.lobby.info(), dialog.Room(f, 40).X
	waited := f.Now.Sub(w.since).Truncate(time.Second)
	f.StaleAt(w.since.Add(waited + time.Second))
	lit := int(waited/time.Second) % dots
	lines := []string{
		"", f.Bold(info.Title) + f.Faint(" · "+info.QuickClock), "",
		f.Border(strings.Repeat("○ ", lit)) + f.Accent("●") + f.Border(strings.Repeat(" ○", dots-1-lit)),
		"Looking for an opponent " + f.Faint(clock.Spell(waited)), "", "", "",
	}
	if bot := "Press " + f.Accent("b") + " to play a bot."; w.lobby.overview.Online == 1 {
		lines[6], lines[7] = f.Good("Nobody else is here."), bot
	} else if waited >= patience {
		lines[6], lines[7] = f.Good("Nobody yet."), bot
	}
	dialog.Notice(f, "Quick match", width, lines...)
}

func (w *seek) Key(tea.KeyPressMsg) bool { return false }

func (w *seek) Actions() []screen.Action {
	l := w.lobby
	return []screen.Action{
		screen.On("b", "play a bot: "+newtable.Level(l.chosenBot()), func() { newtable.Against(l.session, l.game(), l.chosenBot()) }),
		screen.On("←", "weaker", func() { l.turnBot(-1) }, "left"),
		screen.On("→", "stronger", func() { l.turnBot(1) }, "right"),
		l.invite(),
		screen.On("t", "talk", l.talk),
		screen.Escape("cancel", l.session.Dismiss),
	}
}

func (w *seek) Leave() { w.lobby.session.Visit.Unseek() }
