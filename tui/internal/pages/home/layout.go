package home

import (
	"image"
	"time"

	"arcade/tui/internal/pages/puzzles"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	maxWidth, maxHeight = 142, 48
	// A window smaller than unfoldedWidth by unfoldedHeight is folded: it shows one panel at a time.
	unfoldedWidth, unfoldedHeight = 76, 22
	// From stackedHeight, a folded window has room for several panels after all.
	stackedHeight = 34
	// fourPanelWidth is the width from which the people and the chat are both in view.
	fourPanelWidth = 110
	// The list of games has room for their titles or, from summariesFromWidth, for their summaries too.
	titlesWidth, summariesWidth, summariesFromWidth = 33, 45, 120
	// footerHeight is the status line and the line of keys.
	footerHeight = 2
)

// layout is where the panels go. A panel that is not in view has an empty area.
type layout struct {
	folded    bool
	motdLines int   // below the banner
	focus     focus // the panel that is highlighted, which is the chat while the player types in it

	stage, banner, body               image.Rectangle
	games, card, tables, people, chat image.Rectangle
	buttons                           image.Rectangle // set only when folded; otherwise they are on the card
}

// Layout fits the panels to the window, and scrolls each list to its cursor. It must be called before a key or a
// frame whenever anything may have changed.
func (l *Lobby) Layout(now time.Time) {
	l.today.layout(now, l.games.onToday())
	window := l.session.Size
	l.layout = layout{
		folded: window.X < unfoldedWidth || window.Y < unfoldedHeight,
		focus:  l.focus,
		stage:  ui.Middle(image.Rectangle{Max: window}, maxWidth, maxHeight),
	}
	l.layout.motdLines = len(l.banner.motd(l.layout.stage.Size()))
	if l.chat.pane.Typing() {
		l.layout.focus = focusChat
	}
	if l.layout.folded {
		l.layout.fold(l.games.rowCount(), l.starter.count(), l.session.Local())
	} else {
		l.layout.unfold(l.session.Local())
	}
	l.games.layout(l.layout.games)
	l.tables.list.layout(l.layout.tables, len(l.tables.rows))
	l.people.list.layout(l.layout.people, len(l.overview.People))
	l.chat.area = l.layout.chat
}

// fold gives the whole body to the panel that has the focus, unless the window is tall enough to stack them.
func (a *layout) fold(games, buttons int, local bool) {
	page, _ := ui.CutTop(a.stage, a.stage.Dy()-footerHeight)
	a.banner, a.body = ui.CutTop(page, 1+a.motdLines)
	if a.stage.Dy() >= stackedHeight {
		a.stack(games, local)
		return
	}
	switch a.focus {
	case focusGames:
		// The last three buttons may share a line.
		list, rest := ui.CutTop(a.body, min(games+2, a.body.Dy()-buttons+2))
		a.games, a.buttons = list, ui.Margins(ui.Margins(rest))
	case focusTables:
		a.tables = a.body
	case focusPeople:
		a.people = a.body
	case focusChat:
		a.chat = a.body
	}
}

// stack puts the panels one above another, as on an upright phone.
func (a *layout) stack(games int, local bool) {
	const buttonsHeight = 6
	list, rest := ui.CutTop(a.body, games+2)
	buttons, rest := ui.CutTop(rest, buttonsHeight)
	a.games, a.buttons, a.tables = list, ui.Margins(ui.Margins(buttons)), rest
	switch {
	case local:
	case a.focus == focusPeople:
		a.tables, a.people = ui.CutTop(rest, rest.Dy()/2)
	default:
		a.tables, a.chat = ui.CutTop(rest, rest.Dy()/2)
	}
}

// unfold puts the games and the card above the other panels.
func (a *layout) unfold(local bool) {
	const spaciousHeight = 30 // From this height a blank line follows the logo.
	page, _ := ui.CutTop(a.stage, a.stage.Dy()-footerHeight)
	bannerHeight := len(logo) + a.motdLines
	if page.Dy() >= spaciousHeight && a.motdLines == 0 {
		bannerHeight++
	}
	a.banner, a.body = ui.CutTop(page, bannerHeight)
	top, bottom := ui.CutTop(a.body, max(12, a.body.Dy()*5/8))
	gamesWidth := titlesWidth
	if top.Dx() >= summariesFromWidth {
		gamesWidth = summariesWidth
	}
	a.games, a.card = ui.CutLeft(top, gamesWidth)
	if local {
		a.tables = bottom
		return
	}
	var rest image.Rectangle
	a.tables, rest = ui.CutLeft(bottom, max(bottom.Dx()*11/25, 48))
	switch {
	case bottom.Dx() >= fourPanelWidth:
		a.people, a.chat = ui.CutLeft(rest, 27)
	case a.focus == focusPeople:
		a.people = rest
	default:
		a.chat = rest
	}
}

// Draw draws the panels that are in view.
func (l *Lobby) Draw(f *screen.Frame) {
	a := &l.layout
	f.Stage, f.Backdrop = a.stage, a.body
	if l.session.Top() == screen.Screen(l) {
		f.Status = l.banner.status(f, l.offeredSeek())
	}
	if a.folded {
		l.banner.drawLine(f, a.banner)
	} else {
		l.banner.draw(f, a.banner)
	}
	l.banner.drawMOTD(f, a.banner)
	if !a.games.Empty() {
		l.games.draw(f, a.focus == focusGames)
		l.drawSelected(f)
	}
	if !a.tables.Empty() {
		l.tables.draw(f, a.focus == focusTables)
	}
	if !a.people.Empty() {
		l.people.draw(f, a.focus == focusPeople)
	}
	if !a.chat.Empty() {
		l.chat.draw(f, a.focus == focusChat)
	}
}

// drawSelected draws the card and the buttons for the row under the cursor. A folded lobby has only the buttons.
func (l *Lobby) drawSelected(f *screen.Frame) {
	a := &l.layout
	var puzzleLine image.Rectangle
	switch {
	case a.folded && l.games.onToday():
		l.today.drawButtons(f, a.buttons)
	case a.folded:
		l.starter.draw(f, a.buttons)
	case l.games.onToday():
		puzzleLine = l.today.draw(f, a.card)
	default:
		count := l.starter.count()
		if l.session.Visit.Puzzles.Has(l.games.selectedInfo().ID) {
			count++
		}
		var buttons image.Rectangle
		buttons, puzzleLine = ui.CutTop(l.card.draw(f, a.card, l.games, count), l.starter.count())
		l.starter.draw(f, buttons)
	}
	if !puzzleLine.Empty() {
		action := puzzles.Action(l.session, l.games.selected)
		f.Button(puzzleLine.Min, buttonLabel(f.Pen, action.Help().Key, "Puzzles"), action.Do)
	}
}
