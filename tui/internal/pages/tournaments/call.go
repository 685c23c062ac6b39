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

// Breather is how long a finished game, or the draw, stays in view before the next game takes its place.
const Breather = 5 * time.Second

// call counts down to a game of a tournament.
type call struct {
	session *screen.Session
	lobby.Call
	due time.Time
}

// Call calls the player to their game. One who is busy with another, or puts it off, gets an alert instead.
func Call(s *screen.Session, to lobby.Call, busy bool) {
	c := &call{session: s, Call: to, due: time.Now().Add(Breather)}
	s.Visit.Unwatch(to.Table.Code) // they are not there until they go
	s.Call("Your tournament game is ready")
	if busy {
		c.Leave()
		return
	}
	s.Raise(c)
	s.After(Breather, func() {
		inView := s.Top() == c
		if s.Withdraw(c); inView && c.stands() {
			c.answer()
		}
	})
}

func (c *call) answer() { goTo(c.session, c.Table.Code) }

// Leave leaves an alert, which the table's screen takes down.
func (c *call) Leave() {
	if c.stands() {
		c.session.Alert(screen.Alert{About: string(c.Table.Code), Text: c.Why, Go: c.answer})
	}
}

// stands reports whether the game is still to be played. The opponent may have withdrawn meanwhile.
func (c *call) stands() bool {
	now, err := c.session.Visit.Get(c.session.Ctx, c.Table.Code)
	return err != nil || now.Status != table.Finished
}

func (c *call) Key(tea.KeyPressMsg) bool { return false }

func (c *call) Actions() []screen.Action {
	return []screen.Action{screen.On("enter", "play now", c.answer), screen.On("esc", "later", c.session.Dismiss)}
}

func (c *call) Draw(f *screen.Frame) {
	width := dialog.Room(f, 44).X
	left := max(c.due.Sub(f.Now)+time.Second-1, 0).Truncate(time.Second)
	if left > 0 {
		f.StaleAt(c.due.Add(time.Second - left))
	}
	lines := []string{""}
	inks := []func(string) string{f.Faint, f.Bold, f.Good}
	for i, sentence := range strings.SplitN(strings.TrimSuffix(c.Why, "."), ". ", len(inks)) {
		lines = append(lines, ui.Wrap(inks[i](sentence), width)...)
	}
	lit := int(left / time.Second)
	dots := f.Accent(strings.Repeat("● ", lit)) + f.Border(strings.Repeat("○ ", int(Breather/time.Second)-lit))
	lines = append(lines, "", " "+dots, f.Faint(fmt.Sprintf("To the table in %d", lit)), "")
	dialog.Notice(f, "Your game is ready", width, lines...)
}
