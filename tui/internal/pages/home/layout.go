package home

import (
	"image"

	"arcade/internal/lobby"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

const (
	maxWidth, maxHeight   = 142, 48
	fullWidth, fullHeight = 76, 22 // below which one panel shows at a time
	wide                  = 110    // from which who is here has a panel of its own
)

// listKey is all that the picture of a list depends on.
type listKey struct {
	list     ui.List
	pen      ui.Pen
	size     image.Point
	focused  bool
	edition  int
	overview *lobby.Overview // for a list that reads it directly
}

// Draw draws every panel, or in a small window the one with the focus.
func (l *Lobby) Draw(f *screen.Frame) {
	f.Status = l.status(f)
	focus := l.focus
	if l.session.Top() == l.talking {
		focus = chatPanel
	}
	if f.Window.Dx() < fullWidth || f.Window.Dy() < fullHeight {
		l.drawFolded(f, focus)
		return
	}
	f.Stage = ui.Middle(f.Window, maxWidth, maxHeight)
	body, _ := ui.CutTop(f.Stage, f.Stage.Dy()-2)
	body = l.drawBanner(f, body)
	f.Backdrop = body
	top, bottom := ui.CutTop(body, max(12, body.Dy()*5/8))
	list, card := ui.CutLeft(top, max(33, top.Dx()*8/25))
	l.drawGames(f, list, focus == gamesPanel)
	l.drawCard(f, card)
	if l.session.Local() {
		l.drawTables(f, bottom, focus == tablesPanel)
		return
	}
	tables, rest := ui.CutLeft(bottom, max(bottom.Dx()*11/25, 48))
	l.drawTables(f, tables, focus == tablesPanel)
	people := rest
	if bottom.Dx() >= wide {
		people, rest = ui.CutLeft(rest, 27)
	}
	if people != rest || focus == peoplePanel {
		l.drawPeople(f, people, focus == peoplePanel)
	}
	if people != rest || focus != peoplePanel {
		l.drawChat(f, rest, focus == chatPanel)
	}
}

func (l *Lobby) drawFolded(f *screen.Frame, focus panel) {
	aside := l.waitingLine(f)
	if aside == "" {
		aside = l.presence(f, f.Window.Dx()-len(" ARCADE   "))
	}
	body := f.Page(maxWidth, maxHeight, f.Strong(f.Theme.Accent, "ARCADE"), aside)
	f.Backdrop = body
	switch focus {
	case gamesPanel:
		l.drawGamesWithKeys(f, body)
	case tablesPanel:
		l.drawTables(f, body, true)
	case peoplePanel:
		l.drawPeople(f, body, true)
	case chatPanel:
		l.drawChat(f, body, true)
	}
}

func (l *Lobby) drawChat(f *screen.Frame, area image.Rectangle, focused bool) {
	l.chat.Draw(f, area, talk.Heading{Title: "Chat", Foot: "t to talk", Focused: focused}, l.session.Visit.Heard(l.overview.Chat))
	f.OnClick(area, func(image.Point) { l.talk() })
}

// listen has a click on a row give its panel the focus, and a second click act on it.
func (l *Lobby) listen(f *screen.Frame, area image.Rectangle, p panel, list *ui.List, act func()) {
	f.OnClick(area, func(image.Point) { l.focus = p })
	list.Listen(f.Frame, ui.Inside(area), func(again bool) {
		if again && l.focus == p {
			act()
		} else {
			l.focus = p
		}
	})
}
