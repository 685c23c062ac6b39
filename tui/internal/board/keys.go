package board

import (
	"image"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/theme"
)

// Direction converts an arrow key, or one of hjkl, to a step on the screen. A board that uses letters for moves must
// check for those before it calls Direction.
func Direction(k tea.KeyPressMsg) (image.Point, bool) {
	switch k.String() {
	case "left", "h":
		return image.Pt(-1, 0), true
	case "down", "j":
		return image.Pt(0, 1), true
	case "up", "k":
		return image.Pt(0, -1), true
	case "right", "l":
		return image.Pt(1, 0), true
	}
	return image.Point{}, false
}

// Confirms reports whether a key acts on the square under the cursor.
func Confirms(k tea.KeyPressMsg) bool { return k.String() == "enter" || k.String() == "space" }

// Binding describes keys for the help line. With no keys given, the label is the key.
func Binding(label, does string, keys ...string) key.Binding {
	if len(keys) == 0 {
		keys = []string{label}
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, does))
}

// Arrows describes the keys that Direction reads.
func Arrows(t *theme.Theme, does string) key.Binding {
	return Binding(t.Glyph("←↑↓→", "arrows"), does, "left", "up", "down", "right", "h", "k", "j", "l")
}
