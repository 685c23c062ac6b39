package dialog

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Text describes a dialog of read-only text, which scrolls if it is longer than the window.
type Text struct {
	Title string
	Width int                                       // the preferred width; a narrow window gives less
	Lines func(f *screen.Frame, width int) []string // called for every frame, so the text may change
}

type reader struct {
	text     Text
	session  *screen.Session
	viewport viewport.Model

	// The viewport is slow to render, so its view is kept until the text, the size or the scroll position changes.
	lines   []string
	visible []string // nil when it is out of date
}

// ShowText opens a dialog of read-only text.
func ShowText(s *screen.Session, text Text) { s.OpenDialog(&reader{text: text, session: s}) }

func (r *reader) Draw(f *screen.Frame) {
	limit := MaxInside(f, r.text.Width)
	lines := r.text.Lines(f, limit.X)
	height := min(len(lines), limit.Y)
	r.setContent(lines, limit.X, height)
	if r.visible == nil {
		r.visible = strings.Split(r.viewport.View(), "\n")[:height]
	}

	panel := ui.Panel{Title: r.text.Title, Lines: r.visible}
	if below := len(lines) - r.viewport.YOffset() - height; below > 0 {
		panel.Foot = fmt.Sprintf("↓ %d more", below)
	}
	inside := Box(f, limit.X, panel)
	f.OnWheel(inside, r.scroll)
}

func (r *reader) setContent(lines []string, width, height int) {
	if width == r.viewport.Width() && height == r.viewport.Height() && slices.Equal(lines, r.lines) {
		return
	}
	// The viewport would cut a long line without an ellipsis.
	clipped := make([]string, len(lines))
	for i, line := range lines {
		clipped[i] = ui.Clip(line, width)
	}
	r.viewport.SetWidth(width)
	r.viewport.SetHeight(height)
	r.viewport.SetContentLines(clipped)
	r.lines, r.visible = lines, nil
}

func (r *reader) scroll(lines int) {
	r.viewport.SetYOffset(r.viewport.YOffset() + lines)
	r.visible = nil
}

// Key scrolls with the same keys as a list. The viewport's own key map lacks home and end.
func (r *reader) Key(k tea.KeyPressMsg) bool {
	lines, ok := ui.ScrollDistance(k, r.viewport.Height(), len(r.lines))
	if ok {
		r.scroll(lines)
	}
	return ok
}

func (r *reader) Actions() []screen.Action {
	var actions []screen.Action
	if len(r.lines) > r.viewport.Height() {
		actions = append(actions, screen.On("↑↓", "scroll", nil))
	}
	return append(actions, screen.On("esc", "close", r.session.CloseTopDialog, "esc", "q", "enter", "?").Pinned())
}
