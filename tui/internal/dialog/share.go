package dialog

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/code"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type share struct {
	session              *screen.Session
	title, text, command string
}

// Share shows a command to copy. The terminal keeps the mouse, and no border is beside the command, so it can be selected.
func Share(s *screen.Session, title, text, command string) { s.Raise(&share{s, title, text, command}) }

func (d *share) Draw(f *screen.Frame) {
	area := stage(f)
	width := area.Dx()
	rule := f.Accent(strings.Repeat("─", width))
	lines := slices.Concat([]string{rule, f.Bold(d.title), ""}, ui.Wrap(d.text, width-4), []string{""}, Command(f.Pen, d.command, width-2), []string{"", rule})
	for i := range lines {
		lines[i] = ui.Centre(lines[i], width)
	}
	f.Recede()
	f.Text(ui.Middle(area, width, len(lines)), lines...)
	f.FreeMouse = true
}

func (d *share) Key(tea.KeyPressMsg) bool { return false }

func (d *share) Actions() []screen.Action {
	return []screen.Action{Copy(d.session, d.command), screen.On("esc", "close", d.session.Dismiss, "esc", "q", "enter")}
}

// Command draws the whole of a command. In a narrow window it breaks between words, as a shell allows.
func Command(pen ui.Pen, command string, width int) []string {
	const goesOn = ` \`
	var lines []string
	for ui.Width(command) > width {
		cut := strings.LastIndex(ansi.Truncate(command, width-len(goesOn)+1, ""), " ")
		if cut < 0 {
			break
		}
		lines, command = append(lines, pen.Strong(pen.Theme.Good, command[:cut]+goesOn)), command[cut+1:]
	}
	return append(lines, ui.Wrap(pen.Strong(pen.Theme.Good, command), width)...)
}

// Copy is the action that puts a text on the player's clipboard.
func Copy(s *screen.Session, text string) screen.Action {
	return screen.On("c", "copy", func() {
		s.Run(tea.SetClipboard(text))
		s.Say("Copied. If nothing pastes, select the line with the mouse.")
	})
}

// WayBack shows a guest the line that returns them to a seat or a place.
func WayBack(s *screen.Session, command string, c code.Code) {
	Share(s, "Your way back", "Keep this line to yourself. If you leave or drop, it brings you back here:", s.Visit.WayBack(command, c))
}
