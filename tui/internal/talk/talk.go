// Package talk draws chat, in the lobby and at tables.
package talk

import (
	"hash/crc32"
	"image"
	"slices"
	"time"

	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Pane is a panel of chat.
type Pane struct {
	back int // lines scrolled up from the latest
	memo ui.Memo[look]
}

// Heading is what a room shows around its lines.
type Heading struct {
	Title, Foot string
	Focused     bool
}

type look struct {
	Heading
	pen         ui.Pen
	size        image.Point
	latest      time.Time
	count, back int
}

// Scroll moves towards the latest line, or with a negative number away from it.
func (r *Pane) Scroll(lines int) { r.back = max(r.back-lines, 0) }

// Draw draws the latest lines that fit.
func (r *Pane) Draw(f *screen.Frame, area image.Rectangle, heading Heading, said []chat.Line) {
	r.back = min(r.back, max(len(said)-1, 0))
	key := look{Heading: heading, pen: f.Pen, size: area.Size(), count: len(said), back: r.back}
	if len(said) > 0 {
		key.latest = said[len(said)-1].At
	}
	f.OnWheel(area, r.Scroll)
	f.Paste(area.Min, r.memo.Get(key, func() ui.Picture {
		inside := ui.Inside(area).Size()
		var lines []string
		for _, line := range slices.Backward(said[:len(said)-r.back]) {
			if lines = append(Lines(f.Pen, line, inside.X), lines...); len(lines) >= inside.Y {
				break
			}
		}
		if len(said) == 0 {
			lines = ui.Wrap(f.Faint("Nobody has spoken yet."), inside.X)
		}
		if r.back > 0 {
			heading.Foot = "↓ " + ui.Count(r.back, "newer line")
		}
		lines = lines[max(len(lines)-inside.Y, 0):]
		return ui.Panel{Title: heading.Title, Foot: heading.Foot, Focused: heading.Focused, Lines: lines}.Draw(f.Pen, area.Size())
	}))
}

// Lines wraps one thing said. Its later lines are indented, so that nobody can forge another's.
func Lines(pen ui.Pen, line chat.Line, width int) []string {
	const indent = "  "
	text := pen.Faint(ui.SimplifyEmoji(line.Text))
	if line.From.Name != "" {
		text = Name(pen, line.From.Name) + " " + ui.SimplifyEmoji(line.Text)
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

// Name gives each name a colour of its own.
func Name(pen ui.Pen, name string) string {
	const colours = 7 // the eighth is that of plain text
	return pen.Strong(pen.Theme.Seat(game.Seat(crc32.ChecksumIEEE([]byte(name))%colours)), name)
}
