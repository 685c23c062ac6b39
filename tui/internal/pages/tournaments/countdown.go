package tournaments

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// RedirectDelay is how long a finished game, or the draw, stays in view before the next game takes its place.
const RedirectDelay = 5 * time.Second

// countdown is the dialog that counts down to a game of a tournament, and then goes to its table.
type countdown struct {
	session *screen.Session
	lobby.Call
	due time.Time
}

// StartCountdown takes the player to their game after RedirectDelay. A player who is busy with another game, or who
// closes the dialog, gets an alert instead.
func StartCountdown(s *screen.Session, to lobby.Call, busy bool) {
	c := &countdown{session: s, Call: to, due: time.Now().Add(RedirectDelay)}
	s.Visit.Unwatch(to.Table.Code) // The player must not count as present until they go there.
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
		c.session.Alert(screen.Alert{About: string(c.Table.Code), Text: c.Why, Go: c.goToGame})
	}
}

// stillToPlay reports whether the game is still to be played. The opponent may have withdrawn meanwhile.
func (c *countdown) stillToPlay() bool {
	now, err := c.session.Visit.Get(c.session.Ctx, c.Table.Code)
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
	lines := []string{""}
	styles := []func(string) string{f.Faint, f.Bold, f.Good}
	for i, sentence := range strings.SplitN(strings.TrimSuffix(c.Why, "."), ". ", len(styles)) {
		lines = append(lines, ui.Wrap(styles[i](sentence), width)...)
	}
	lit := int(left / time.Second)
	dots := f.Accent(strings.Repeat("● ", lit)) + f.Border(strings.Repeat("○ ", int(RedirectDelay/time.Second)-lit))
	lines = append(lines, "", " "+dots, f.Faint(fmt.Sprintf("To the table in %d", lit)), "")
	dialog.Notice(f, "Your game is ready", width, lines...)
}
