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

// Press handles a key. It is offered first as it was typed, so that a screen that takes text gets that text. If nothing
// takes it, it is offered as a shortcut, which works with caps lock on and in any alphabet.
func (s *Session) Press(k tea.KeyPressMsg) {
	s.MarkActive()
	shortcut, differs := ui.AsShortcut(k)
	if k.Text == "" {
		k, differs = shortcut, false // It is not text, so it can only be a shortcut.
	}
	handled := s.offerKey(k)
	if differs && !handled {
		handled = s.offerKey(shortcut)
	}
	if adviser, ok := s.Top().(Adviser); ok && !handled && k.Text != "" {
		s.ShowMessage(adviser.Advice())
	}
}

// offerKey offers a key to the session, then to the newest alert, then to the screen on top.
// It reports whether any of them took it.
func (s *Session) offerKey(k tea.KeyPressMsg) bool {
	name := ui.NameOf(k)
	switch {
	case key.Matches(name, quitKey):
		s.Run(tea.Quit)
	case key.Matches(name, repaintKey):
		s.Device.Repaint()
	case s.TooSmall():
		// The key is ignored, because the player can't see what it would do.
	case name == ui.OtherEscape:
		return s.dispatchKey(tea.KeyPressMsg{Code: tea.KeyEscape}, "esc")
	default:
		return s.dispatchKey(k, name)
	}
	return true
}

func (s *Session) dispatchKey(k tea.KeyPressMsg, name ui.KeyName) bool {
	if do := findAction(s.alerts.actions(), name); do != nil {
		do()
		return true
	}
	handled := s.Top().Key(k)
	if handled {
		return true
	}
	if do := findAction(s.Top().Actions(), name); do != nil {
		do()
		return true
	}
	if key.Matches(name, helpKey) && len(s.dialogs) == 0 {
		s.Help()
		return true
	}
	return false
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
