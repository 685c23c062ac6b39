package seek

import (
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
)

const (
	countdownTime = 3 * time.Second
	// keyGrace is how long the countdown ignores keys, since those were meant for the page below it.
	keyGrace = time.Second
)

// countdown is the dialog that counts down to a quick match, and then goes to its table.
type countdown struct {
	seeker *Seeker
	match  *table.Snapshot
	began  time.Time
	closed bool
}

func startCountdown(k *Seeker, match *table.Snapshot) {
	c := &countdown{seeker: k, match: match, began: time.Now()}
	k.session.OpenDialog(c)
	k.session.After(countdownTime, func() {
		if !c.closed {
			c.goToMatch()
		}
	})
}

func (c *countdown) goToMatch() {
	c.closed = true
	c.seeker.session.CloseDialog(c)
	c.seeker.goTo(c.match)
}

// OnClose leaves a player who stays behind an alert that leads to the match, for as long as it waits for them.
func (c *countdown) OnClose() {
	if c.closed {
		return
	}
	c.closed = true
	s := c.seeker.session
	s.Visit.Tables.Unwatch(c.match.Code)
	s.Alert(screen.Alert{
		About: string(c.match.Code),
		Text:  c.opponent() + " waits for you at " + c.match.Game.Info().Title + ".",
		Go:    func() { c.seeker.goTo(c.match) },
	})
}

func (c *countdown) opponent() string {
	me := c.seeker.session.Visit.Me.Player().ID
	return c.match.Seats[slices.IndexFunc(c.match.Seats, func(s table.Seat) bool { return s.Player != me })].Name
}

func (c *countdown) Key(tea.KeyPressMsg) bool { return time.Since(c.began) < keyGrace }

func (c *countdown) Actions() []screen.Action {
	return []screen.Action{
		screen.On("enter", "play now", c.goToMatch),
		screen.Escape("stay here", c.seeker.session.CloseTopDialog),
	}
}

func (c *countdown) Draw(f *screen.Frame) {
	const total = int(countdownTime / time.Second)
	// A click that was meant for a board must not close the dialog.
	f.OnClick(f.Window, func(image.Point) {})
	passed := min(int(f.Now.Sub(c.began)/time.Second), total-1)
	if passed < total-1 {
		f.RedrawAt(c.began.Add(time.Duration(passed+1) * time.Second))
	}
	lines := []string{"", f.Bold(c.match.Summary().Describe(c.match.Game.Info())), f.Good("You play " + c.opponent())}
	lines = append(lines, dialog.CountdownLines(f.Pen, total-passed, total)...)
	dialog.Notice(f, "Opponent found", dialog.MaxInside(f, 40).X, lines...)
}
