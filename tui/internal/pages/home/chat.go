package home

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/chat"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

// chatPanel is the lobby's chat.
type chatPanel struct {
	session *screen.Session
	pane    *pane.Chat
	lines   []chat.Line
	area    image.Rectangle
}

func newChatPanel(s *screen.Session) *chatPanel {
	send := func(text string) error {
		return s.Request(func() error { return s.Visit.Chat.Say(text) })
	}
	p := &chatPanel{session: s, pane: pane.NewChat(s, send)}
	// If the prompt closed after a line, the letters of the next one would start games.
	p.pane.KeepPromptOpen = true
	return p
}

func (p *chatPanel) key(k tea.KeyPressMsg) bool {
	const linesPerPage = 5
	lines, ok := ui.ScrollDistance(k, linesPerPage, chat.Kept)
	if ok {
		p.pane.Scroll(lines)
		// A talk.Pane stops a scroll at its oldest line only when it is drawn, and the next key may come before
		// the next frame. A frame of no size discards what is drawn on it.
		p.draw(&screen.Frame{Frame: ui.NewFrame(p.session.Pen, image.Point{}, time.Now())}, true)
	}
	return ok
}

func (p *chatPanel) actions() []screen.Action {
	return []screen.Action{screen.On("enter", "talk", p.pane.OpenPrompt), screen.On("↑↓", "scroll", nil)}
}

func (p *chatPanel) draw(f *screen.Frame, focused bool) {
	p.pane.Draw(f, p.area, talk.Heading{Title: "Chat", Foot: "t to talk", Focused: focused}, p.lines)
}
