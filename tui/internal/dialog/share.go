package dialog

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/code"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// shareStyle has no border at the sides, because a selection of the command with the mouse would include it.
var shareStyle = lipgloss.NewStyle().Border(lipgloss.NormalBorder(), true, false).Align(lipgloss.Center)

type share struct {
	session              *screen.Session
	title, text, command string
	isLines              bool // the command is no command, but lines of text
	memo                 ui.Memo[shareKey]
}

// shareKey is everything that can change the picture of an open share dialog.
type shareKey struct {
	pen   ui.Pen
	width int
}

// Share opens a dialog that shows a command to copy. Mouse reporting is off meanwhile, so the command can be selected.
func Share(s *screen.Session, title, text, command string) {
	s.OpenDialog(&share{session: s, title: title, text: text, command: command})
}

// ShareLines is Share for a few lines of text, which are not indented so that a selection has no spaces before them.
func ShareLines(s *screen.Session, title, text, lines string) {
	s.OpenDialog(&share{session: s, title: title, text: text, command: lines, isLines: true})
}

// ShowRejoinCommand shows a guest the command that brings them back to their seat at a table or in a tournament.
func ShowRejoinCommand(s *screen.Session, command string, c code.Code) {
	const text = "Keep this line to yourself. If you leave or drop, it brings you back here:"
	Share(s, "Your way back", text, s.Visit.Tables.RejoinCommand(command, c))
}

func (d *share) Draw(f *screen.Frame) {
	area := dialogArea(f)
	key := shareKey{pen: f.Pen, width: area.Dx()}
	picture := d.memo.Get(key, func() ui.Picture { return d.render(key.pen, key.width) })
	f.FadePage()
	f.Text(ui.Middle(area, picture.Width, len(picture.Lines)), picture.Lines...)
	f.FreeMouse = true
}

func (d *share) render(pen ui.Pen, width int) ui.Picture {
	style, content := shareStyle, commandLines(pen, d.command, width-2)
	if d.isLines {
		style, content = style.Align(lipgloss.Left), ui.Wrap(d.command, width)
	}
	body := slices.Concat(
		[]string{ui.Clip(pen.Bold(d.title), width), ""},
		ui.Wrap(d.text, width-4),
		[]string{""},
		content,
		[]string{""},
	)
	lines := strings.Split(style.Width(width).Render(strings.Join(body, "\n")), "\n")

	// The pen styles the borders, since Lip Gloss can't make them bold on a terminal without colour.
	last := len(lines) - 1
	lines[0], lines[last] = pen.Accent(lines[0]), pen.Accent(lines[last])
	return ui.Picture{Width: width, Lines: lines}
}

func (d *share) Key(tea.KeyPressMsg) bool { return false }

func (d *share) Actions() []screen.Action {
	return []screen.Action{
		screen.On("enter", "copy", copyFunc(d.session, d.command)),
		screen.Escape("close", d.session.CloseTopDialog),
	}
}

// DrawInvitation draws a caption and a command to send to a friend at the top of an area, and returns the rest of the
// area. It turns mouse reporting off and draws nothing beside the command, so the command can be selected.
func DrawInvitation(f *screen.Frame, area image.Rectangle, caption, command string) image.Rectangle {
	const minHeightForPadding = 16
	lines := append([]string{f.Faint(caption)}, commandLines(f.Pen, command, area.Dx()-2)...)
	if area.Dy() >= minHeightForPadding {
		lines = slices.Concat([]string{""}, lines, []string{""})
	}
	top, rest := ui.CutTop(area, len(lines))
	f.Text(top, centred(lines, area.Dx())...)
	f.FreeMouse = true
	return rest
}

// CopyInvitation returns the action that copies an invitation's command to the player's clipboard.
func CopyInvitation(s *screen.Session, command string) screen.Action {
	return screen.On("i", "copy", copyFunc(s, command))
}

func copyFunc(s *screen.Session, text string) func() {
	return func() {
		s.Device.Copy(text)
		s.ShowMessage("Copied. If nothing pastes, select the line with the mouse.")
	}
}

// commandLines wraps a shell command between words. It ends each broken line with a backslash, so that the command
// still runs when it is pasted.
func commandLines(pen ui.Pen, command string, width int) []string {
	const continuation = ` \`
	var lines []string
	for ui.Width(command) > width {
		cut := strings.LastIndex(ansi.Truncate(command, width-len(continuation)+1, ""), " ")
		if cut < 0 {
			break
		}
		lines = append(lines, pen.Strong(pen.Theme.Good, command[:cut]+continuation))
		command = command[cut+1:]
	}
	return append(lines, ui.Wrap(pen.Strong(pen.Theme.Good, command), width)...)
}
