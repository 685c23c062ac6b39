package pane

import (
	"image"

	"arcade/internal/chat"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
)

// Chat is the pane that shows what has been said, together with the prompt for saying more.
type Chat struct {
	// KeepPromptOpen leaves the prompt open after a line has been sent.
	KeepPromptOpen bool

	session *screen.Session
	send    func(text string) error
	room    talk.Pane
	prompt  screen.Screen // the prompt that was opened last, or nil
}

// NewChat returns a pane that passes each typed line to send.
func NewChat(s *screen.Session, send func(text string) error) *Chat {
	return &Chat{session: s, send: send}
}

// OpenPrompt lets the player type a line.
func (c *Chat) OpenPrompt() {
	dialog.Ask(c.session, dialog.Prompt{
		Title:  "Say",
		Does:   "send",
		Limit:  chat.MaxLength,
		Again:  c.KeepPromptOpen,
		Submit: c.send,
	})
	c.prompt = c.session.Top()
}

// Typing reports whether the prompt is open and gets the keys.
func (c *Chat) Typing() bool { return c.session.Top() == c.prompt }

// Scroll moves towards the latest line, or with a negative number away from it.
func (c *Chat) Scroll(lines int) { c.room.Scroll(lines) }

// Draw shows the latest lines that fit, except those of muted players. A click opens the prompt.
func (c *Chat) Draw(f *screen.Frame, area image.Rectangle, heading talk.Heading, lines []chat.Line) {
	c.room.Draw(f, area, heading, c.session.Visit.Chat.Unmuted(lines))
	f.OnClick(area, func(image.Point) { c.OpenPrompt() })
}
