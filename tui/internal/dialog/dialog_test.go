package dialog_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/address"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

type blankPage struct{}

func (blankPage) Draw(f *screen.Frame)     { f.Stage = f.Window }
func (blankPage) Key(tea.KeyPressMsg) bool { return false }
func (blankPage) Actions() []screen.Action { return nil }

func newSession() *screen.Session {
	s := &screen.Session{Pen: ui.Pen{Theme: theme.Of(theme.Dark, theme.TrueColour)}, Size: image.Pt(40, 16)}
	s.Open(blankPage{})
	return s
}

func drawPlain(s *screen.Session) string { return ansi.Strip(s.Draw(time.Time{}).String()) }

func TestASharedCommandIsRewrappedWhenTheWindowChanges(t *testing.T) {
	const command = "ssh -t -p 2222 arcade.example.org join K7QX2MRD"
	s := newSession()
	dialog.Share(s, "Invite", "Send this:", address.Directions{Command: command})
	assert.Regexp(t, `\n +ssh -t -p 2222 arcade.example.org \\ +\n +join K7QX2MRD +\n`, drawPlain(s))

	s.Size.X = 80
	assert.Contains(t, drawPlain(s), command)
	assert.Equal(t, 2, strings.Count(drawPlain(s), strings.Repeat("─", 80)))
}

func TestATextScrollsAndFollowsChanges(t *testing.T) {
	s, count := newSession(), 30
	numbered := func(*screen.Frame, int) (lines []string) {
		for i := range count {
			lines = append(lines, fmt.Sprintf("line %d of a text that is too wide for the window", i+1))
		}
		return lines
	}
	dialog.ShowText(s, dialog.Text{Title: "Text", Width: 36, Lines: numbered})
	assert.Contains(t, drawPlain(s), "│ line 1 of a text that is too wide f… │")
	assert.Contains(t, drawPlain(s), "↓ 18 more")

	s.Press(tea.KeyPressMsg{Code: tea.KeyEnd})
	assert.Contains(t, drawPlain(s), "line 30 ")
	assert.NotContains(t, drawPlain(s), "more")

	count = 2
	assert.Contains(t, drawPlain(s), "line 1 ")
	count = 0
	assert.NotContains(t, drawPlain(s), "line")
}
