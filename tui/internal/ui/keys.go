package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// KeyName is the name of a pressed key, such as "ctrl+c", in a form that key.Matches accepts.
// Matching the key press itself would build its name again for every binding.
type KeyName string

// NameOf returns the name of a pressed key.
func NameOf(k tea.KeyPressMsg) KeyName { return KeyName(k.String()) }

func (n KeyName) String() string { return string(n) }

// OtherEscape does whatever esc does, on every screen. It is for GNU screen, which holds back a lone esc for as long
// as the mouse is on.
const OtherEscape = "ctrl+q"

// These keys move through every list and scrolling text.
var (
	lineUpKey   = key.NewBinding(key.WithKeys("up", "k"))
	lineDownKey = key.NewBinding(key.WithKeys("down", "j"))
	pageUpKey   = key.NewBinding(key.WithKeys("pgup"))
	pageDownKey = key.NewBinding(key.WithKeys("pgdown"))
	topKey      = key.NewBinding(key.WithKeys("home"))
	bottomKey   = key.NewBinding(key.WithKeys("end"))
)

// ScrollDistance returns how many lines a key moves down, given the lengths of a page and of the whole text.
// The distance is negative for a move up, and ok is false if the key doesn't scroll.
func ScrollDistance(k tea.KeyPressMsg, page, all int) (lines int, ok bool) {
	name := NameOf(k)
	switch {
	case key.Matches(name, lineUpKey):
		return -1, true
	case key.Matches(name, lineDownKey):
		return 1, true
	case key.Matches(name, pageUpKey):
		return -page, true
	case key.Matches(name, pageDownKey):
		return page, true
	case key.Matches(name, topKey):
		return -all, true
	case key.Matches(name, bottomKey):
		return all, true
	}
	return 0, false
}
