package home

import (
	"fmt"
	"image"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

func (l *Lobby) drawGames(f *screen.Frame, area image.Rectangle, focused bool) {
	inside := ui.Inside(area)
	l.gameList.Spacing = min(max(inside.Dy()/len(l.games)-1, 0), 2)
	l.gameList.Arrange(len(l.games), inside.Dy())
	key := listKey{list: l.gameList, pen: f.Pen, size: area.Size(), focused: focused, overview: l.overview}
	f.Paste(area.Min, l.gameMemo.Get(key, func() ui.Picture {
		lines := l.gameList.Lines(f.Pen, inside.Dx(), focused, func(i, width int) string {
			title, seeking := l.infos[i].Title, ""
			if i == l.gameList.Cursor {
				title = f.Accent(title)
			}
			if count := l.overview.Seeking[l.infos[i].ID]; count > 0 {
				seeking = f.Good(fmt.Sprintf("%d waiting", count))
			}
			return ui.Spread(title, seeking, width)
		})
		for i := 0; l.gameList.Spacing > 0 && i < len(l.infos); i++ {
			lines[i*(l.gameList.Spacing+1)+1] = "  " + f.Faint(l.infos[i].Summary)
		}
		return ui.Panel{Title: "Play", Foot: l.gameList.Place(), Focused: focused, Lines: lines}.Draw(f.Pen, area.Size())
	}))
	l.listen(f, area, gamesPanel, &l.gameList, func() { l.ways()[0].Do() })
}

// drawGamesWithKeys is for a window with no room for the game's card.
func (l *Lobby) drawGamesWithKeys(f *screen.Frame, area image.Rectangle) {
	list, rest := ui.CutTop(area, min(len(l.games)+2, area.Dy()-len(l.ways())+1))
	l.drawGames(f, list, true)
	l.drawWays(f, ui.Margins(ui.Margins(rest)), l.ways())
}
