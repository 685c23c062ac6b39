package tournaments

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// RedirectDelay is how long a finished game, or the draw, stays in view before the next game takes its place.
const RedirectDelay = 5 * time.Second

// countdown is the dialog that counts down to a game of a tournament, and then goes to its table.
type countdown struct {
	session *screen.Session
	notify.Redirect
	due time.Time
}

// StartCountdown takes the player to their game after RedirectDelay. A player who is busy with another game, or who
// closes the dialog, gets an alert instead.
func StartCountdown(s *screen.Session, to notify.Redirect, busy bool) {
	c := &countdown{session: s, Redirect: to, due: time.Now().Add(RedirectDelay)}
	s.Visit.Tables.Unwatch(to.Table.Code) // The player must not count as present until they go there.
	s.RequestAttention("Your tournament game is ready")
	if busy {
		c.OnClose()
		return
	}
	s.OpenDialog(c)
	s.After(RedirectDelay, func() {
		inView := s.Top() == c
		s.CloseDialog(c)
		if inView && c.stillToPlay() {
			c.goToGame()
		}
	})
}

func (c *countdown) goToGame() { goToTable(c.session, c.Table.Code) }

// OnClose leaves an alert that leads to the game. The table's screen dismisses it.
func (c *countdown) OnClose() {
	if c.stillToPlay() {
		text := wording.Redirect(c.Redirect)
		c.session.Alert(screen.Alert{About: string(c.Table.Code), Text: text, Go: c.goToGame})
	}
}

// stillToPlay reports whether the game is still to be played. The opponent may have withdrawn meanwhile.
func (c *countdown) stillToPlay() bool {
	now, err := c.session.Visit.Tables.Get(c.session.Ctx, c.Table.Code)
	return err != nil || now.Status != table.Finished
}

func (c *countdown) Key(tea.KeyPressMsg) bool { return false }

func (c *countdown) Actions() []screen.Action {
	return []screen.Action{
		screen.On("enter", "play now", c.goToGame),
		screen.On("esc", "later", c.session.CloseTopDialog),
	}
}

func (c *countdown) Draw(f *screen.Frame) {
	width := dialog.MaxInside(f, 44).X
	left := max(c.due.Sub(f.Now)+time.Second-1, 0).Truncate(time.Second)
	if left > 0 {
		f.RedrawAt(c.due.Add(time.Second - left))
	}
	name, occasion, opponent := wording.PairingParts(c.Pairing)
	lines := []string{""}
	for _, phrase := range []string{f.Faint(name), f.Bold(occasion), f.Good(opponent)} {
		lines = append(lines, ui.Wrap(phrase, width)...)
	}
	lines = append(lines, dialog.CountdownLines(f.Pen, int(left/time.Second), int(RedirectDelay/time.Second))...)
	dialog.Notice(f, "Your game is ready", width, lines...)
}
