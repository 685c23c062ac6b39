package dialog

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Text is something to read, which scrolls if it must.
type Text struct {
	Title string
	Width int
	Lines func(f *screen.Frame, width int) []string
}

type reader struct {
	text               Text
	session            *screen.Session
	top, height, count int
}

// ShowText opens a text.
func ShowText(s *screen.Session, text Text) { s.OpenDialog(&reader{text: text, session: s}) }

func (r *reader) Draw(f *screen.Frame) {
	room := MaxInside(f, r.text.Width)
	lines := r.text.Lines(f, room.X)
	r.count, r.height = len(lines), min(len(lines), room.Y)
	r.scroll(0)
	panel := ui.Panel{Title: r.text.Title, Lines: lines[r.top:][:r.height]}
	if below := r.count - r.top - r.height; below > 0 {
		panel.Foot = fmt.Sprintf("↓ %d more", below)
	}
	f.OnWheel(Box(f, room.X, panel), r.scroll)
}

func (r *reader) scroll(lines int) { r.top = max(min(r.top+lines, r.count-r.height), 0) }

func (r *reader) Key(k tea.KeyPressMsg) bool {
	lines, ok := ui.ScrollDistance(k, r.height, r.count)
	r.scroll(lines)
	return ok
}

func (r *reader) Actions() []screen.Action {
	var actions []screen.Action
	if r.count > r.height {
		actions = append(actions, screen.On("↑↓", "scroll", nil))
	}
	return append(actions, screen.On("esc", "close", r.session.CloseTopDialog, "esc", "q", "enter", "?").Pinned())
}
