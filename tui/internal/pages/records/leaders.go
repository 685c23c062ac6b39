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
	"arcade/internal/place"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

const pageWidth, pageHeight = 96, 32

type leaders struct {
	session  *screen.Session
	games    []game.Game
	selected int
	week     bool // only this week's games count
	programs bool // the board is theirs, and not the people's
	top      []account.Standing
	list     ui.List
}

// Leaders opens the leaderboards, starting with one game's.
func Leaders(s *screen.Session, g game.Game) {
	p := &leaders{session: s, games: s.Visit.Catalog.Games()}
	s.Open(p)
	p.load(slices.IndexFunc(p.games, func(other game.Game) bool { return other.Info().ID == g.Info().ID }))
}

// load reads the leaderboard of the game at an index, which wraps round at either end.
func (p *leaders) load(i int) {
	s, i := p.session, (i+len(p.games))%len(p.games)
	s.Try(func() error {
		top, err := s.Visit.Stats.Top(s.Ctx, account.Board{Game: p.games[i].Info().ID, Week: p.week, Programs: p.programs})
		if err == nil {
			p.selected, p.top, p.list = i, top, ui.List{}
		}
		return err
	})
}

func (p *leaders) Place() place.Place {
	return place.Place{Page: place.Leaders, ID: p.games[p.selected].Info().ID}
}

func (p *leaders) Key(k tea.KeyPressMsg) bool { return p.list.Key(k) }

func (p *leaders) Actions() []screen.Action {
	actions := []screen.Action{
		screen.On("←→", "game", func() { p.load(p.selected + 1) }, "right", "l"),
		screen.On("←", "game before", func() { p.load(p.selected - 1) }, "left", "h").Hidden(),
		screen.On("tab", strings.ToLower(periodName(!p.week)), p.togglePeriod),
		screen.On("b", strings.ToLower(whoseName(!p.programs)), p.togglePrograms),
	}
	if len(p.top) > 0 {
		actions = append(actions, screen.On("enter", "profile", p.openProfile), screen.On("↑↓", "player", nil))
	}
	return append(actions, screen.Escape("back", p.session.Back))
}

func (p *leaders) togglePeriod() {
	p.week = !p.week
	p.load(p.selected)
}

func (p *leaders) togglePrograms() {
	p.programs = !p.programs
	p.load(p.selected)
}

func whoseName(programs bool) string {
	if programs {
		return "Programs"
	}
	return "People"
}

func (p *leaders) openProfile() { Profile(p.session, p.top[p.list.Cursor].Name, p.games[p.selected]) }

func (p *leaders) Draw(f *screen.Frame) {
	title := f.Bold("Leaders")
	if p.programs {
		title += f.Faint(" · programs")
	}
	body := f.Page(pageWidth, pageHeight, title, f.Accent(periodName(p.week)))
	info := p.games[p.selected].Info()
	if body.Dx() >= 70 {
		var games image.Rectangle
		games, body = ui.CutLeft(body, 24)
		p.drawGames(f, games)
	}
	heading, rows := ui.CutTop(ui.Inside(body), 1)
	p.list.Layout(len(p.top), rows.Dy())
	measure := "Rating"
	if info.Luck {
		measure = "Wins"
	} else if p.week {
		measure = "Gain"
	}
	columns := standingRow("#", "Player", "", measure+" ", "Games", heading.Dx()-ui.MarkerWidth-1)
	lines := p.list.Lines(f.Pen, rows.Dx(), true, func(i, width int) string { return p.row(f.Pen, i, width) })
	lines = slices.Insert(lines, 0, f.Faint("  "+columns))
	if len(p.top) == 0 {
		lines = ui.Wrap(f.Faint("Nobody is here yet. Finish a quick match of "+info.Title+" to be the first."), rows.Dx())
	}
	foot := p.list.Position()
	if len(p.top) > 0 && p.top[len(p.top)-1].Provisional {
		foot = ui.JoinWithDots(foot, "? provisional")
	}
	f.Panel(body, ui.Panel{Title: info.Title, Foot: foot, Focused: true, Lines: lines})
	p.list.HandleMouse(f.Frame, rows, func(again bool) {
		if again {
			p.openProfile()
		}
	})
}

func (p *leaders) drawGames(f *screen.Frame, area image.Rectangle) {
	var lines []string
	for i, g := range p.games {
		if i == p.selected {
			lines = append(lines, f.Accent("▸ "+g.Info().Title))
		} else {
			lines = append(lines, "  "+g.Info().Title)
		}
	}
	f.Panel(area, ui.Panel{Title: "Game", Foot: "← →", Lines: lines})
	listed, _ := ui.CutTop(ui.Inside(area), len(lines))
	f.OnClick(listed, func(at image.Point) { p.load(at.Y) })
}

func (p *leaders) row(pen ui.Pen, i, width int) string {
	const barWidth, podium = 9, 3
	standing := p.top[i]
	rank, name, bar := pen.Faint(strconv.Itoa(i+1)), account.Label(standing.Name, standing.Program), ""
	if i < podium && !standing.Provisional {
		rank = pen.Strong([podium]theme.Colour{pen.Theme.Gold, 0, pen.Theme.Faint}[i], fmt.Sprint("★ ", i+1))
	}
	if standing.Name == p.session.Visit.Me.Player().Name {
		name = pen.Good(name) + pen.Faint(" (you)")
	}
	byScore := func(a, b account.Standing) int { return score(a) - score(b) }
	if least, most := score(slices.MinFunc(p.top, byScore)), score(slices.MaxFunc(p.top, byScore)); width >= 48 {
		length := 1 + (barWidth-1)*(score(standing)-least)/max(most-least, 1)
		bar = pen.Accent(ui.Fit(strings.Repeat("━", length), barWidth))
	}
	games := pen.Faint(strconv.Itoa(standing.Games))
	measure := pen.Bold(formatScore(standing)) + provisionalMark(pen, standing.Provisional)
	return standingRow(rank, name, bar, measure, games, width)
}

// provisionalMark follows a rating, and is as wide for a settled one so that the digits line up.
func provisionalMark(pen ui.Pen, provisional bool) string {
	if provisional {
		return pen.Faint("?")
	}
	return " "
}

func standingRow(rank, name, bar, measure, games string, width int) string {
	return ui.Spread(ui.Right(rank, 3)+"  "+name, bar+ui.Right(measure, 7)+ui.Right(games, 6), width)
}

func periodName(week bool) string {
	if week {
		return "This week"
	}
	return "All time"
}

// score is the figure that a leaderboard is sorted by.
func score(s account.Standing) int {
	if s.Gain != nil {
		return *s.Gain
	}
	return s.Rating
}

func formatScore(s account.Standing) string {
	if s.Gain != nil {
		return fmt.Sprintf("%+d", *s.Gain)
	}
	return strconv.Itoa(s.Rating)
}
