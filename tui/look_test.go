package tui

import "arcade/tui/internal/theme"

// Look has the next frame drawn as if the client had asked for a theme.
func (m Model) Look(name theme.Name, depth theme.Depth) { m.client.theme, m.client.depth = name, depth }
