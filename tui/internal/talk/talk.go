// Package talk draws chat, in the lobby and at tables.
package talk

import (
	"hash/crc32"
	"image"
	"slices"
	"time"

	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Pane is a panel of chat.
type Pane struct {
	scrolledBack int // how many of the newest messages are below the view
	memo         ui.Memo[cacheKey]
}

// Heading is what a pane shows in its border.
type Heading struct {
	Title, Foot string
	Focused     bool
}

// cacheKey is everything that a pane's picture depends on.
type cacheKey struct {
	Heading
	pen                 ui.Pen
	size                image.Point
	earliest, latest    time.Time
	count, scrolledBack int
}

// Scroll moves towards the latest line, or with a negative number away from it.
func (p *Pane) Scroll(lines int) { p.scrolledBack = max(p.scrolledBack-lines, 0) }

// Draw draws the latest lines that fit.
func (p *Pane) Draw(f *screen.Frame, area image.Rectangle, heading Heading, messages []chat.Line) {
	p.scrolledBack = min(p.scrolledBack, max(len(messages)-1, 0))
	key := cacheKey{Heading: heading, pen: f.Pen, size: area.Size(), count: len(messages), scrolledBack: p.scrolledBack}
	if len(messages) > 0 {
		key.earliest, key.latest = messages[0].At, messages[len(messages)-1].At
	}
	f.OnWheel(area, p.Scroll)
	f.Paste(area.Min, p.memo.Get(key, func() ui.Picture { return p.render(f.Pen, area, heading, messages) }))
}

func (p *Pane) render(pen ui.Pen, area image.Rectangle, heading Heading, messages []chat.Line) ui.Picture {
	inside := ui.Inside(area).Size()
	var lines []string
	for _, message := range slices.Backward(messages[:len(messages)-p.scrolledBack]) {
		lines = append(Lines(pen, message, inside.X), lines...)
		if len(lines) >= inside.Y {
			break
		}
	}
	if len(messages) == 0 {
		lines = ui.Wrap(pen.Faint("Nobody has spoken yet."), inside.X)
	}
	panel := ui.Panel{
		Title:   heading.Title,
		Foot:    heading.Foot,
		Focused: heading.Focused,
		Lines:   lines[max(len(lines)-inside.Y, 0):],
	}
	if p.scrolledBack > 0 {
		panel.Foot = "↓ " + wording.Count(p.scrolledBack, "newer line")
	}
	return panel.Draw(pen, area.Size())
}

// Lines wraps one message. All lines but the first are indented, so that nobody can make the end of a long message
// look like a message from someone else.
func Lines(pen ui.Pen, line chat.Line, width int) []string {
	const indent = "  "
	text := pen.Faint(ui.SimplifyEmoji(line.Text))
	if line.From.Name != "" {
		text = Name(pen, line.From.Label()) + " " + ui.SimplifyEmoji(line.Text)
	}
	if ui.Width(text) <= width {
		return []string{text}
	}
	lines := ui.Wrap(text, width-len(indent))
	for i := 1; i < len(lines); i++ {
		lines[i] = indent + lines[i]
	}
	return lines
}

// Name styles a player's name in a colour that depends only on the name.
func Name(pen ui.Pen, name string) string {
	const colours = 7 // The eighth seat's colour is left out, because it looks like plain text.
	return pen.Strong(pen.Theme.Seat(game.Seat(crc32.ChecksumIEEE([]byte(name))%colours)), name)
}
