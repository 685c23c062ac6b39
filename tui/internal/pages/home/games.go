package home

import (
	"fmt"
	"image"

	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

var gamesKeys = []screen.Action{screen.On("↑↓", "choose", nil)}

// gamesPanel lists the games. The selected one is what the card shows, and what the other panels act on.
type gamesPanel struct {
	list     focusList
	games    []game.Game
	infos    []game.Info // in the order of games
	overview *notify.Overview
}

func newGamesPanel(s *screen.Session, current *focus, activate func()) *gamesPanel {
	p := &gamesPanel{list: newFocusList(focusGames, current, activate), games: s.Visit.Catalog.Games()}
	for _, g := range p.games {
		p.infos = append(p.infos, g.Info())
	}
	return p
}

func (p *gamesPanel) selected() game.Game { return p.games[p.list.rows.Cursor] }

func (p *gamesPanel) selectedInfo() *game.Info { return &p.infos[p.list.rows.Cursor] }

// selectGame moves the focus and the cursor to a game.
func (p *gamesPanel) selectGame(id string) {
	for i := range p.infos {
		if p.infos[i].ID == id {
			p.list.rows.Cursor = i
			*p.list.current = focusGames
		}
	}
}

// layout spreads the rows out if there is room, which lets each have its summary below it.
func (p *gamesPanel) layout(area image.Rectangle) {
	const maxSpacing = 2
	if !area.Empty() {
		p.list.rows.Spacing = min(max(ui.Inside(area).Dy()/len(p.games)-1, 0), maxSpacing)
	}
	p.list.layout(area, len(p.games))
}

func (p *gamesPanel) draw(f *screen.Frame, focused bool) {
	p.list.draw(f, focused, contentVersion{overview: p.overview}, func(width int) ui.Panel {
		rows := &p.list.rows
		lines := rows.Lines(f.Pen, width, focused, func(i, width int) string { return p.row(f.Pen, i, width) })
		if rows.Spacing > 0 {
			for i := range p.infos {
				lines[i*(rows.Spacing+1)+1] = "  " + f.Faint(p.infos[i].Summary)
			}
		}
		return ui.Panel{Title: "Play", Foot: rows.Position(), Lines: lines}
	})
}

func (p *gamesPanel) row(pen ui.Pen, i, width int) string {
	title, seeking := p.infos[i].Title, ""
	if i == p.list.rows.Cursor {
		title = pen.Accent(title)
	}
	if count := p.overview.Seeking[p.infos[i].ID]; count > 0 {
		seeking = pen.Good(fmt.Sprintf("%d waiting", count))
	}
	return ui.Spread(title, seeking, width)
}
