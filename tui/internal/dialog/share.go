package dialog

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/address"
	"arcade/internal/code"
	"arcade/tui/internal/qr"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// shareStyle has no border at the sides, because a selection of the command with the mouse would include it.
var shareStyle = lipgloss.NewStyle().Border(lipgloss.NormalBorder(), true, false).Align(lipgloss.Center)

type share struct {
	session     *screen.Session
	title, text string
	directions  address.Directions
	isLines     bool // the command is no command, but lines of text
	memo        ui.Memo[shareKey]
}

// shareKey is everything that can change the picture of an open share dialog.
type shareKey struct {
	pen  ui.Pen
	room image.Point
}

// Share opens a dialog that shows directions to copy. Mouse reporting is off meanwhile, so that they can be selected.
func Share(s *screen.Session, title, text string, d address.Directions) {
	s.OpenDialog(&share{session: s, title: title, text: text, directions: d})
}

// ShareLines is Share for a few lines of text, which are not indented so that a selection has no spaces before them.
func ShareLines(s *screen.Session, title, text, lines string) {
	directions := address.Directions{Command: lines}
	s.OpenDialog(&share{session: s, title: title, text: text, directions: directions, isLines: true})
}

// ShowRejoinCommand shows a guest the command that brings them back to their seat at a table or in a tournament.
func ShowRejoinCommand(s *screen.Session, command string, c code.Code) {
	const text = "Keep this line to yourself. If you leave or drop, it brings you back here:"
	Share(s, "Your way back", text, address.Directions{Command: s.Visit.Tables.RejoinCommand(command, c)})
}

func (d *share) Draw(f *screen.Frame) {
	area := dialogArea(f)
	key := shareKey{pen: f.Pen, room: area.Size()}
	picture := d.memo.Get(key, func() ui.Picture { return d.render(key.pen, key.room) })
	f.FadePage()
	f.Text(ui.Middle(area, picture.Width, len(picture.Lines)), picture.Lines...)
	f.FreeMouse = true
}

func (d *share) render(pen ui.Pen, room image.Point) ui.Picture {
	const borderLines = 2
	width := room.X
	style, content := shareStyle, directionLines(pen, d.directions, width-2)
	if d.isLines {
		style, content = style.Align(lipgloss.Left), ui.Wrap(d.directions.Command, width)
	}
	body := []string{ui.Clip(pen.Bold(d.title), width)}
	if d.text == "" {
		body = append(body, content...)
	} else {
		body = slices.Concat(body, []string{""}, ui.Wrap(d.text, width-4), []string{""}, content, []string{""})
	}
	picture := qr.Code{Link: d.directions.Link}
	body = append(body, picture.LinesWithin(pen, width, room.Y-borderLines-len(body))...)
	lines := strings.Split(style.Width(width).Render(strings.Join(body, "\n")), "\n")

	// The pen styles the borders, since Lip Gloss can't make them bold on a terminal without colour.
	last := len(lines) - 1
	lines[0], lines[last] = pen.Accent(lines[0]), pen.Accent(lines[last])
	return ui.Picture{Width: width, Lines: lines}
}

func (d *share) Key(tea.KeyPressMsg) bool { return false }

func (d *share) Actions() []screen.Action {
	return slices.Concat(
		[]screen.Action{screen.On("enter", "copy", copyFunc(d.session, d.directions))},
		linkActions(d.session, d.directions),
		[]screen.Action{screen.Escape("close", d.session.CloseTopDialog)},
	)
}

// linkActions is the key that shows the link alone, which leaves room for its QR code in a small window.
func linkActions(s *screen.Session, d address.Directions) []screen.Action {
	if d.Link == "" || d.Command == "" {
		return nil
	}
	show := func() { Share(s, "In a browser", "", address.Directions{Link: d.Link}) }
	return []screen.Action{screen.On("l", "link", show)}
}

// copyFunc copies the way in that the player has used themselves.
func copyFunc(s *screen.Session, d address.Directions) func() {
	text := d.Command
	if d.Link != "" && (s.InBrowser || text == "") {
		text = d.Link
	}
	return func() {
		s.Device.Copy(text)
		s.ShowMessage("Copied. If nothing pastes, select the line with the mouse.")
	}
}

// directionLines is the command, and the link below it.
func directionLines(pen ui.Pen, d address.Directions, width int) []string {
	link := pen.Strong(pen.Theme.Good, d.Link)
	switch {
	case d.Link == "":
		return commandLines(pen, d.Command, width)
	case d.Command == "":
		return ui.Wrap(link, width)
	}
	const lead = "or this link: "
	if ui.Width(lead+d.Link) <= width {
		link = pen.Faint(lead) + link
	}
	return append(commandLines(pen, d.Command, width), ui.Wrap(link, width)...)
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
