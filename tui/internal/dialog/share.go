package dialog

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/code"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type share struct {
	session              *screen.Session
	title, text, command string
}

// Share shows a command to copy. The terminal keeps the mouse, and no border is beside the command, so it can be selected.
func Share(s *screen.Session, title, text, command string) {
	s.OpenDialog(&share{s, title, text, command})
}

// ShowRejoinCommand shows a guest the line that returns them to a seat or a place.
func ShowRejoinCommand(s *screen.Session, command string, c code.Code) {
	Share(s, "Your way back", "Keep this line to yourself. If you leave or drop, it brings you back here:", s.Visit.WayBack(command, c))
}

func (d *share) Draw(f *screen.Frame) {
	area := stage(f)
	width := area.Dx()
	rule := f.Accent(strings.Repeat("─", width))
	lines := slices.Concat([]string{rule, f.Bold(d.title), ""}, ui.Wrap(d.text, width-4), []string{""}, commandLines(f.Pen, d.command, width-2), []string{"", rule})
	f.FadePage()
	f.Text(ui.Middle(area, width, len(lines)), centred(lines, width)...)
	f.FreeMouse = true
}

func (d *share) Key(tea.KeyPressMsg) bool { return false }

func (d *share) Actions() []screen.Action {
	return []screen.Action{screen.On("enter", "copy", copying(d.session, d.command)), screen.Escape("close", d.session.CloseTopDialog)}
}
