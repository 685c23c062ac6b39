package home

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"arcade/internal/game"
	"arcade/internal/puzzle/daily"
	"arcade/tui/internal/pages/puzzles"
	"arcade/tui/internal/preview"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// todayCard is the dailies' row in the list of games, and the card that goes with it.
type todayCard struct {
	session *screen.Session
	day     daily.Day
	// hasBoards is set once the day has been read with its boards, which only the card shows.
	hasBoards bool
	revision  int
	sample    ui.Memo[cardKey]
}

// reload reads what the row needs. The streak comes with the player's profile.
func (c *todayCard) reload(streak int) {
	day, err := c.session.Visit.Dailies.Progress(c.session.Ctx)
	c.session.Check(err)
	day.Streak = streak
	c.day, c.hasBoards = day, false
	c.revision++
}

// layout reads the boards when the card is first in view, and the row again at the first frame of a new day.
func (c *todayCard) layout(now time.Time, inView bool) {
	if !now.Before(c.day.Ends) {
		c.reload(c.day.Streak)
	}
	if c.hasBoards || !inView {
		return
	}
	day, err := c.session.Visit.Dailies.Day(c.session.Ctx)
	c.session.Check(err)
	c.day, c.hasBoards = day, true
	c.revision++
}

// row is the end of the row. It stands out while a daily is unplayed.
func (c *todayCard) row(pen ui.Pen) string {
	count := fmt.Sprintf("%d of %d", c.day.Finished(), len(c.day.Games))
	if c.day.Finished() < len(c.day.Games) {
		count = pen.Strong(pen.Theme.Gold, count)
	} else {
		count = pen.Faint(count)
	}
	if c.day.Streak == 0 {
		return count
	}
	return pen.Faint(fmt.Sprint("streak ", c.day.Streak, "  ")) + count
}

func (c *todayCard) open() { puzzles.Today(c.session, "") }

// actions has a digit for each daily, which the card shows.
func (c *todayCard) actions() []screen.Action {
	actions := []screen.Action{screen.On("enter", "today's dailies", c.open)}
	for i, g := range c.session.Visit.Dailies.Games() {
		open := func() { puzzles.Daily(c.session, g.Info().ID) }
		actions = append(actions, screen.On(strconv.Itoa(i+1), g.Info().Title+" daily", open).Hidden())
	}
	return actions
}

// draw draws the card, and returns its last line, which is left for a button. A wide card also has a picture of the
// next game to be played, which is never the daily itself.
func (c *todayCard) draw(f *screen.Frame, area image.Rectangle) image.Rectangle {
	const textWidth, pictureFromWidth = 44, 70
	games, text := c.session.Visit.Dailies.Games(), ui.Inside(area)
	f.Panel(area, ui.Panel{Title: puzzles.Title(f.Pen, c.day)})
	if text.Dx() >= pictureFromWidth {
		var picture image.Rectangle
		picture, text = ui.CutLeft(text, text.Dx()-textWidth)
		next := slices.IndexFunc(c.day.Games, func(s daily.Standing) bool { return !s.IsOver() })
		c.drawSample(f, picture, games[max(next, 0)])
		text = text.Inset(1)
	}
	about, rest := ui.CutTop(text, 2)
	f.Text(about, f.Bold("Three a day, the same for everyone."))
	rest = c.drawButtons(f, rest)
	_, rest = ui.CutTop(rest, 1)
	f.Text(rest, f.Faint(puzzles.Footer(f, c.day)))
	_, buttons := ui.CutTop(rest, rest.Dy()-2)
	enter, last := ui.CutTop(buttons, 1)
	f.Button(enter.Min, buttonLabel(f.Pen, "enter", "Leaders and sharing"), c.open)
	return last
}

func (c *todayCard) drawSample(f *screen.Frame, area image.Rectangle, g game.Game) {
	area.Max.X -= 2
	key := cardKey{gameID: g.Info().ID, pen: f.Pen, size: area.Size()}
	f.Centred(area, c.sample.Get(key, func() ui.Picture { return preview.Sample(g, f.Theme, area.Size()) }))
	f.Illustration = area
}

// drawButtons gives each daily a line, and returns the rest of the area.
func (c *todayCard) drawButtons(f *screen.Frame, area image.Rectangle) image.Rectangle {
	const digitWidth = 2
	for i, g := range c.session.Visit.Dailies.Games() {
		var line image.Rectangle
		line, area = ui.CutTop(area, 1)
		label := f.Accent(ui.Fit(strconv.Itoa(i+1), digitWidth)) + puzzles.Row(f, g, c.day.Games[i], line.Dx()-digitWidth)
		f.Button(line.Min, label, func() { puzzles.Daily(c.session, g.Info().ID) })
	}
	return area
}

// dropCache also forgets the day, which is read again whenever the lobby is shown.
func (c *todayCard) dropCache() { c.sample, c.day = ui.Memo[cardKey]{}, daily.Day{} }
