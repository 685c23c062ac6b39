package tui

import (
	tea "charm.land/bubbletea/v2"
)

const maxWidth, maxHeight = 400, 150

// Size is a window's size in characters. A width or height of 0 means unknown, and defaults to 80×24.
// At most 400×150 is used.
type Size struct{ Width, Height int }

func (s Size) clamped() Size {
	if s.Width <= 0 {
		s.Width = 80
	}
	if s.Height <= 0 {
		s.Height = 24
	}
	return Size{min(s.Width, maxWidth), min(s.Height, maxHeight)}
}

// clampSizes is a filter that limits every size before the renderer sees it, including those that arrive as escape
// sequences.
func clampSizes(_ tea.Model, msg tea.Msg) tea.Msg {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		return tea.WindowSizeMsg(Size(size).clamped())
	}
	return msg
}

// dropSizes is the filter for a remote terminal. The only size that Bubble Tea sends there is the initial one, which
// could arrive after a real resize and undo it.
func dropSizes(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, isSize := msg.(tea.WindowSizeMsg); isSize {
		return nil
	}
	return msg
}
