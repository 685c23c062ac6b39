package home

import (
	"fmt"
	"image"
	"slices"

	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

var gamesKeys = []screen.Action{screen.On("↑↓", "choose", nil)}

// gamesPanel lists the dailies and then the games. The selected game is what the card shows, and what the other panels
// act on.
type gamesPanel struct {
	list     focusList
	games    []game.Game
	infos    []game.Info // in the order of games; nil until first needed
	today    *todayCard
	overview *notify.Overview
}

func newGamesPanel(s *screen.Session, current *focus, today *todayCard, activate func()) *gamesPanel {
	p := &gamesPanel{list: newFocusList(focusGames, current, activate), games: s.Visit.Catalog.Games(), today: today}
	p.list.rows.Cursor = 1
	return p
}

func (p *gamesPanel) rowCount() int { return 1 + len(p.games) }

func (p *gamesPanel) onToday() bool { return p.list.rows.Cursor == 0 }

// index is that of the game under the cursor. On the dailies' row it is the first game's.
func (p *gamesPanel) index() int { return max(p.list.rows.Cursor-1, 0) }

func (p *gamesPanel) selected() game.Game { return p.games[p.index()] }

func (p *gamesPanel) selectedInfo() *game.Info { return p.info(p.index()) }

func (p *gamesPanel) info(i int) *game.Info {
	if p.infos == nil {
		p.infos = make([]game.Info, len(p.games))
		for at, g := range p.games {
			p.infos[at] = g.Info()
		}
	}
	return &p.infos[i]
}

func (p *gamesPanel) dropCache() {
	p.infos = nil
	p.list.dropCache()
}

// selectGame moves the focus and the cursor to a game.
func (p *gamesPanel) selectGame(id string) {
	for i := range p.games {
		if p.info(i).ID == id {
			p.list.rows.Cursor = i + 1
			*p.list.current = focusGames
		}
	}
}

// layout spreads the rows out if there is room, which lets each have its summary below it.
func (p *gamesPanel) layout(area image.Rectangle) {
	const maxSpacing = 2
	if !area.Empty() {
		p.list.rows.Spacing = min(max(ui.Inside(area).Dy()/p.rowCount()-1, 0), maxSpacing)
	}
	p.list.layout(area, p.rowCount())
}

func (p *gamesPanel) draw(f *screen.Frame, focused bool) {
	p.list.draw(f, focused, contentVersion{overview: p.overview, revision: p.today.revision}, func(width int) ui.Panel {
		rows := &p.list.rows
		lines := rows.Lines(f.Pen, width, focused, func(i, width int) string { return p.row(f.Pen, i, width) })
		for i, summary := range p.summaries(width) {
			lines[i*(rows.Spacing+1)+1] = "  " + f.Faint(summary)
		}
		return ui.Panel{Title: "Play", Foot: rows.Position(), Lines: lines}
	})
}

// summaries returns a line for below each row, or none at all unless every one of them fits whole.
func (p *gamesPanel) summaries(width int) []string {
	if p.list.rows.Spacing == 0 {
		return nil
	}
	summaries := []string{"Three dailies, the same for everyone."}
	for i := range p.games {
		summaries = append(summaries, p.info(i).Summary)
	}
	if slices.ContainsFunc(summaries, func(s string) bool { return ui.MarkerWidth+ui.Width(s) > width }) {
		return nil
	}
	return summaries
}

func (p *gamesPanel) row(pen ui.Pen, i, width int) string {
	title, note := "Today", ""
	if i == 0 {
		note = p.today.row(pen)
	} else {
		info := p.info(i - 1)
		title = info.Title
		if count := p.overview.Seeking[info.ID]; count > 0 {
			note = pen.Good(fmt.Sprintf("%d waiting", count))
		}
	}
	if i == p.list.rows.Cursor {
		title = pen.Accent(title)
	}
	return ui.Spread(title, note, width)
}
