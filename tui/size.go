package tui

import (
	tea "charm.land/bubbletea/v2"
)

const maxWidth, maxHeight = 400, 150

// Size is a window's size in characters. An unknown side, 0, is that of 80×24, and at most 400×150 is used.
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

// clampSizes sees every size before the renderer does, those that come as escape sequences too.
func clampSizes(_ tea.Model, msg tea.Msg) tea.Msg {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		return tea.WindowSizeMsg(Size(size).clamped())
	}
	return msg
}

// dropSizes is for a remote terminal. The one size that Bubble Tea sends there is the first, and it may come late.
func dropSizes(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, isSize := msg.(tea.WindowSizeMsg); isSize {
		return nil
	}
	return msg
}
