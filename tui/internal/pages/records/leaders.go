// Package records shows how people have done: leaderboards, profiles and finished games.
package records

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

const pageWidth, pageHeight = 96, 32

type leaders struct {
	session *screen.Session
	games   []game.Game
	chosen  int
	week    bool // only this week's games count
	top     []account.Standing
	list    ui.List
}

// Leaders opens the leaderboards at a game's.
func Leaders(s *screen.Session, g game.Game) {
	p := &leaders{session: s, games: s.Visit.Games()}
	s.Open(p)
	p.choose(slices.IndexFunc(p.games, func(other game.Game) bool { return other.Info().ID == g.Info().ID }))
}

func (p *leaders) choose(i int) {
	s, i := p.session, (i+len(p.games))%len(p.games)
	s.Try(func() error {
		read := s.Visit.Top
		if p.week {
			read = s.Visit.TopOfWeek
		}
		top, err := read(s.Ctx, p.games[i].Info().ID)
		if err == nil {
			p.chosen, p.top, p.list = i, top, ui.List{}
		}
		return err
	})
}

func (p *leaders) Key(k tea.KeyPressMsg) bool { return p.list.Key(k) }

func (p *leaders) Actions() []screen.Action {
	actions := []screen.Action{
		screen.On("←→", "game", func() { p.choose(p.chosen + 1) }, "right", "l"),
		screen.On("←", "game before", func() { p.choose(p.chosen - 1) }, "left", "h").Hidden(),
		screen.On("tab", strings.ToLower(period(!p.week)), func() { p.week = !p.week; p.choose(p.chosen) }),
	}
	if len(p.top) > 0 {
		actions = append(actions, screen.On("enter", "profile", p.profile), screen.On("↑↓", "player", nil))
	}
	return append(actions, screen.Escape("back", p.session.Back))
}

func (p *leaders) profile() { Profile(p.session, p.top[p.list.Cursor].Name, p.games[p.chosen]) }

func (p *leaders) Draw(f *screen.Frame) {
	body, info := f.Page(pageWidth, pageHeight, f.Bold("Leaders"), f.Accent(period(p.week))), p.games[p.chosen].Info()
	if body.Dx() >= 70 {
		var games image.Rectangle
		games, body = ui.CutLeft(body, 24)
		p.drawGames(f, games)
	}
	heading, rows := ui.CutTop(ui.Inside(body), 1)
	p.list.Arrange(len(p.top), rows.Dy())
	measure := "Rating"
	if info.Luck {
		measure = "Wins"
	} else if p.week {
		measure = "Gain"
	}
	lines := append([]string{f.Faint("  " + standingRow("#", "Player", "", measure, "Games", heading.Dx()-ui.MarkerWidth-1))},
		p.list.Lines(f.Pen, rows.Dx(), true, func(i, width int) string { return p.row(f.Pen, i, width) })...)
	if len(p.top) == 0 {
		lines = ui.Wrap(f.Faint("Nobody is here yet. Finish a quick match of "+info.Title+" to be the first."), rows.Dx())
	}
	f.Panel(body, ui.Panel{Title: info.Title, Foot: p.list.Place(), Focused: true, Lines: lines})
	p.list.Listen(f.Frame, rows, func(again bool) {
		if again {
			p.profile()
		}
	})
}

func (p *leaders) drawGames(f *screen.Frame, area image.Rectangle) {
	var lines []string
	for i, g := range p.games {
		if i == p.chosen {
			lines = append(lines, f.Accent("▸ "+g.Info().Title))
		} else {
			lines = append(lines, "  "+g.Info().Title)
		}
	}
	f.Panel(area, ui.Panel{Title: "Game", Foot: "← →", Lines: lines})
	listed, _ := ui.CutTop(ui.Inside(area), len(lines))
	f.OnClick(listed, func(at image.Point) { p.choose(at.Y) })
}

func (p *leaders) row(pen ui.Pen, i, width int) string {
	const barWidth, podium = 9, 3
	standing := p.top[i]
	rank, name, bar := pen.Faint(strconv.Itoa(i+1)), standing.Name, ""
	if i < podium {
		rank = pen.Strong([podium]theme.Colour{pen.Theme.Gold, 0, pen.Theme.Faint}[i], fmt.Sprint("★ ", i+1))
	}
	if name == p.session.Visit.Player().Name {
		name = pen.Good(name) + pen.Faint(" (you)")
	}
	if least, most := ranked(p.top[len(p.top)-1]), ranked(p.top[0]); width >= 48 {
		bar = pen.Accent(ui.Fit(strings.Repeat("━", 1+(barWidth-1)*(ranked(standing)-least)/max(most-least, 1)), barWidth))
	}
	return standingRow(rank, name, bar, pen.Bold(spellRanked(standing)), pen.Faint(strconv.Itoa(standing.Games)), width)
}

func standingRow(rank, name, bar, measure, games string, width int) string {
	return ui.Spread(ui.Right(rank, 3)+"  "+name, bar+ui.Right(measure, 6)+ui.Right(games, 7), width)
}
