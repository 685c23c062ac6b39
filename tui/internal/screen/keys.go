package screen

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Press passes a key to the screen on top.
func (s *Session) Press(k tea.KeyPressMsg) {
	s.MarkActive()
	switch {
	case k.String() == "ctrl+c":
		s.Run(tea.Quit)
	case k.String() == "ctrl+l":
		s.Device.Repaint()
	case s.tooSmall(): // the player can't see what a key would do
	case act(s.alertActions(), k), s.Top().Key(k), act(s.Top().Actions(), k):
	case k.String() == "?" && len(s.dialogs) == 0:
		s.Help()
	default:
		if guide, ok := s.Top().(Adviser); ok && k.Text != "" {
			s.ShowMessage(guide.Advice())
		}
	}
}

// Paste passes pasted text to the screen on top, if it takes text.
func (s *Session) Paste(msg tea.PasteMsg) {
	if editor, ok := s.Top().(Editor); ok {
		s.MarkActive()
		editor.Paste(msg)
	}
}

// MarkActive notes that the player is here, and has read the status line.
func (s *Session) MarkActive() { s.note, s.calling = note{}, "" }

func act(actions []Action, k tea.KeyPressMsg) bool {
	i := slices.IndexFunc(actions, func(a Action) bool { return a.Do != nil && key.Matches(k, a.Binding) })
	if i >= 0 {
		actions[i].Do()
	}
	return i >= 0
}
