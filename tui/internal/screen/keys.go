package screen

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/ui"
)

// These keys belong to the session, and not to any one screen.
var (
	quitKey    = key.NewBinding(key.WithKeys("ctrl+c"))
	repaintKey = key.NewBinding(key.WithKeys("ctrl+l"))
	helpKey    = key.NewBinding(key.WithKeys("?"))
)

// Press handles a key. It is offered first to the session, then to the newest alert, then to the screen on top.
func (s *Session) Press(k tea.KeyPressMsg) {
	s.MarkActive()
	name := ui.NameOf(k)
	switch {
	case key.Matches(name, quitKey):
		s.Run(tea.Quit)
	case key.Matches(name, repaintKey):
		s.Device.Repaint()
	case s.TooSmall():
		// The key is ignored, because the player can't see what it would do.
	default:
		s.dispatchKey(k, name)
	}
}

func (s *Session) dispatchKey(k tea.KeyPressMsg, name ui.KeyName) {
	if do := findAction(s.alerts.actions(), name); do != nil {
		do()
		return
	}
	handled := s.Top().Key(k)
	if handled {
		return
	}
	if do := findAction(s.Top().Actions(), name); do != nil {
		do()
		return
	}
	if key.Matches(name, helpKey) && len(s.dialogs) == 0 {
		s.Help()
		return
	}
	if adviser, ok := s.Top().(Adviser); ok && k.Text != "" {
		s.ShowMessage(adviser.Advice())
	}
}

// findAction returns the function of the first action that is bound to a key, or nil.
func findAction(actions []Action, name ui.KeyName) func() {
	for _, a := range actions {
		if a.Do != nil && key.Matches(name, a.Binding) {
			return a.Do
		}
	}
	return nil
}

// Paste passes pasted text to the screen on top, if it takes text.
func (s *Session) Paste(msg tea.PasteMsg) {
	if editor, ok := s.Top().(Editor); ok {
		s.MarkActive()
		editor.Paste(msg)
	}
}

// MarkActive records input from the player. They have seen the screen, so it clears the message in the status line and
// the request for attention in the window's title.
func (s *Session) MarkActive() {
	s.message = statusMessage{}
	s.attentionReason = ""
}
