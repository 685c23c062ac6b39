package dialog

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// DrawInvitation takes the top of an area for a command to send, and returns the rest.
// The terminal keeps the mouse, and nothing is beside the command to spoil a selection.
func DrawInvitation(f *screen.Frame, area image.Rectangle, lead, command string) image.Rectangle {
	const roomy = 16 // lines
	lines := append([]string{f.Faint(lead)}, commandLines(f.Pen, command, area.Dx()-2)...)
	if area.Dy() >= roomy {
		lines = slices.Concat([]string{""}, lines, []string{""})
	}
	top, rest := ui.CutTop(area, len(lines))
	f.Text(top, centred(lines, area.Dx())...)
	f.FreeMouse = true
	return rest
}

// commandLines draws the whole of a command. In a narrow window it breaks between words, as a shell allows.
func commandLines(pen ui.Pen, command string, width int) []string {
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

// CopyInvitation is the action that copies the line of an invitation.
func CopyInvitation(s *screen.Session, command string) screen.Action {
	return screen.On("i", "copy", copying(s, command))
}

func copying(s *screen.Session, text string) func() {
	return func() {
		s.Device.Copy(text)
		s.ShowMessage("Copied. If nothing pastes, select the line with the mouse.")
	}
}
