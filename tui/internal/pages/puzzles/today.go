package puzzles

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/place"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const todayWidth, todayHeight = 80, 24

// todayPage lists the dailies, with the board of the one under the cursor and the lines to share.
type todayPage struct {
	session *screen.Session
	games   []game.Game
	day     daily.Day

	dailies, leaders ui.List
	onLeaders        bool // the board has the focus

	dailiesArea, leadersArea, shareArea image.Rectangle // the last is empty in a narrow window
}

// Today opens the page of the dailies, with the cursor on a game's or, with no id, on the first that is not over.
func Today(s *screen.Session, gameID string) {
	p := &todayPage{session: s, games: s.Visit.Dailies.Games()}
	s.OpenFromLobby(p)
	p.dailies.Cursor = max(slices.IndexFunc(p.day.Games, func(standing daily.Standing) bool {
		return standing.Game == gameID || gameID == "" && !standing.IsOver()
	}), 0)
}

// Show reads the day afresh, since the player may have come back from one of its dailies.
func (p *todayPage) Show() {
	day, err := p.session.Visit.Dailies.Day(p.session.Ctx)
	if p.session.Check(err) || p.day.Games == nil {
		p.day = day
	}
}

// Place leads back to this page.
func (p *todayPage) Place() place.Place { return place.Place{Page: place.Today} }

// Hide does nothing, because the page subscribes to nothing.
func (p *todayPage) Hide() {}

// HandleNews does nothing. The boards are as they were when the page was last shown.
func (p *todayPage) HandleNews(notify.News) {}

// Layout places the panels, and turns the page to a new day when that begins.
func (p *todayPage) Layout(now time.Time) {
	const titleHeight, footerHeight, sideBySideFrom, shareWidth = 1, 2, 76, 44
	if !now.Before(p.day.Ends) {
		p.Show()
	}
	body := ui.Middle(image.Rectangle{Max: p.session.Size}, todayWidth, todayHeight)
	body.Min.Y += titleHeight
	body.Max.Y -= footerHeight
	p.dailiesArea, p.leadersArea = ui.CutTop(body, ui.PanelSize(0, len(p.games)).Y)
	p.shareArea = image.Rectangle{}
	if body.Dx() >= sideBySideFrom {
		p.leadersArea, p.shareArea = ui.CutLeft(p.leadersArea, body.Dx()-shareWidth)
	}
	p.dailies.Layout(len(p.games), len(p.games))
	p.leaders.Layout(len(p.selected().Leaders), ui.Inside(p.leadersArea).Dy())
	p.onLeaders = p.onLeaders && len(p.selected().Leaders) > 0
}

func (p *todayPage) selected() daily.Standing { return p.day.Games[p.dailies.Cursor] }

func (p *todayPage) share(squares bool) string {
	return wording.DailyShare(p.day, p.games, p.session.Visit.Arcade.Name, p.session.Visit.Address, squares)
}

func (p *todayPage) Draw(f *screen.Frame) {
	f.Backdrop = f.Page(todayWidth, todayHeight, Title(f.Pen, p.day), "")
	f.Status = p.status(f.Pen)
	p.drawDailies(f, p.dailiesArea)
	p.drawLeaders(f, p.leadersArea)
	if !p.shareArea.Empty() {
		p.drawShare(f, p.shareArea)
	}
}

func (p *todayPage) drawDailies(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	lines := p.dailies.Lines(f.Pen, inside.Dx(), !p.onLeaders, func(i, width int) string {
		return Row(f, p.games[i], p.day.Games[i], width)
	})
	f.Panel(area, ui.Panel{Title: "Dailies", Foot: Footer(f, p.day), Focused: !p.onLeaders, Lines: lines})
	p.dailies.HandleMouse(f.Frame, inside, func(again bool) {
		if again && !p.onLeaders {
			p.open()
		}
		p.onLeaders = false
	})
}

func (p *todayPage) drawLeaders(f *screen.Frame, area image.Rectangle) {
	inside, standing := ui.Inside(area), p.selected()
	lines := p.leaders.Lines(f.Pen, inside.Dx(), p.onLeaders, func(i, width int) string {
		run := standing.Leaders[i]
		name := run.Player.Name
		if run.Player.ID == p.session.Visit.Me.Player().ID {
			name = f.Bold(name)
		}
		return ui.Spread(f.Faint(ui.Right(fmt.Sprint(i+1), 2))+" "+name, wording.Score(run), width)
	})
	if len(lines) == 0 {
		lines = ui.Wrap(f.Faint("Nobody has solved this one yet."), inside.Dx())
	}
	title := "Best at " + p.games[p.dailies.Cursor].Info().Title
	f.Panel(area, ui.Panel{Title: title, Foot: p.leaders.Position(), Focused: p.onLeaders, Lines: lines})
	p.leaders.HandleMouse(f.Frame, inside, func(again bool) {
		if again && p.onLeaders {
			p.open()
		}
		p.onLeaders = true
	})
}

func (p *todayPage) drawShare(f *screen.Frame, area image.Rectangle) {
	text := p.share(false) // Many terminals have no glyph for the squares, so only the copy has them.
	panel := ui.Panel{Title: "Share", Foot: "i to copy"}
	if text == "" {
		text, panel.Foot = f.Faint("Finish a daily to get a few lines for your team's chat. They give nothing away."), ""
	}
	panel.Lines = ui.Wrap(text, ui.Inside(area).Dx())
	f.Panel(area, panel)
}

func (p *todayPage) status(pen ui.Pen) string {
	switch standing := p.selected(); {
	case p.day.Guest:
		return pen.Faint("Guests get yesterday's. An SSH key gets you today's, and a streak.")
	case standing.Status == daily.New:
		return pen.Faint("You have one go. The stopwatch starts when you open it.")
	case standing.IsOver() && len(standing.Leaders) > 0 && !p.onLeaders:
		return pen.Faint("Press tab for the others' solutions.")
	}
	return ""
}

// open opens the daily under the cursor, or the solution of the player under it.
func (p *todayPage) open() {
	s, standing := p.session, p.selected()
	switch {
	case !p.onLeaders:
		Daily(s, standing.Game)
	case !standing.IsOver():
		s.ShowMessage("You can see the others' solutions once your own go is over.")
	default:
		run := standing.Leaders[p.leaders.Cursor]
		s.Try(func() error { return showRun(s, run, run.Player.Name) })
	}
}

// copyShare copies the lines, and also shows them where they can be selected, since not every terminal takes a copy.
func (p *todayPage) copyShare() {
	s := p.session
	s.Device.Copy(p.share(true))
	dialog.ShareLines(s, "Copied", "If nothing pastes, select these lines:", p.share(false))
}

func (p *todayPage) Key(k tea.KeyPressMsg) bool {
	if p.onLeaders {
		return p.leaders.Key(k)
	}
	return p.dailies.Key(k)
}

func (p *todayPage) Actions() []screen.Action {
	s, standing := p.session, p.selected()
	does := "play"
	if standing.IsOver() || p.onLeaders {
		does = "see it"
	}
	actions := []screen.Action{screen.On("enter", does, p.open), screen.On("↑↓", "choose", nil)}
	if p.day.Finished() > 0 {
		actions = append(actions, screen.On("i", "copy", p.copyShare))
	}
	if len(standing.Leaders) > 0 {
		actions = append(actions, screen.On("tab", "panel", func() { p.onLeaders = !p.onLeaders }))
	}
	return append(actions,
		Action(s, func() game.Game { return p.games[p.dailies.Cursor] }),
		screen.On("?", "help", s.Help).PinnedIfWide(),
		screen.Escape("lobby", s.Back),
	)
}

// Title names a day: "Today · Saturday 26 December".
func Title(pen ui.Pen, day daily.Day) string {
	name := "Today"
	if day.Guest {
		name = "Yesterday"
	}
	return pen.Bold(name) + pen.Faint(" · "+wording.Date(day.Date))
}

// Footer gives the player's streak and says when there will be new dailies. It asks for a frame when that changes.
func Footer(f *screen.Frame, day daily.Day) string {
	left, unit := day.Ends.Sub(f.Now), time.Hour
	if left < time.Hour {
		unit = time.Minute
	}
	if left > 0 {
		f.RedrawAt(f.Now.Add(left%unit + time.Millisecond))
	}
	until := "New in " + wording.UntilNewDailies(left)
	if day.Streak == 0 {
		return until
	}
	return "Streak " + wording.Count(day.Streak, "day") + ". " + until
}

// Row says how one daily stands for the player. It shows nothing of a daily that they have not opened.
func Row(f *screen.Frame, g game.Game, standing daily.Standing, width int) string {
	const titleWidth = 14
	mark, state, aside := " ", f.Good("new"), ""
	switch standing.Status {
	case puzzle.Open:
		mark, state = f.Accent("●"), f.Accent("begun")
	case puzzle.Failed:
		mark, state = f.Bad(f.Theme.Glyph("✗", "x")), f.Faint("not solved")
	case puzzle.Solved:
		mark, state, aside = f.Good(board.BetterSymbol(f.Theme)), wording.Score(standing.Run), wording.Place(standing)
	}
	if aside == "" && len(standing.Leaders) > 0 {
		best := standing.Leaders[0]
		aside = fmt.Sprintf("best %s, %s", wording.Stopwatch(best.Time), best.Player.Name)
	}
	line := mark + " " + ui.Fit(g.Info().Title, titleWidth) + state
	if room := width - ui.Width(line) - 2; ui.Width(aside) > room {
		aside, _, _ = strings.Cut(aside, ",")
		if ui.Width(aside) > room {
			aside = ""
		}
	}
	return ui.Spread(line, f.Faint(aside), width)
}
