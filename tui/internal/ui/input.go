package ui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/theme"
)

// Input is a one-line text field. Bubbles' textinput does the editing. Line does the drawing, because textinput's own
// view doesn't mark hidden text with an ellipsis, and renders several Lip Gloss styles for every frame.
type Input struct{ model textinput.Model }

// NewInput returns a field with an initial text and a limit on its number of characters.
func NewInput(text string, limit int) *Input {
	// textinput.New would take longer than a whole frame to build styles that Line never uses.
	model := textinput.Model{KeyMap: textinput.DefaultKeyMap()}
	// The paste key would read the server's clipboard, not the player's.
	model.KeyMap.Paste.Unbind()
	model.SetVirtualCursor(false)
	model.CharLimit = limit
	model.Focus()
	model.SetValue(text)
	return &Input{model}
}

// Edit applies a key press or a paste to the text.
func (in *Input) Edit(msg tea.Msg) { in.model, _ = in.model.Update(msg) }

// Value is what has been typed.
func (in *Input) Value() string { return in.model.Value() }

// Line draws the part of the text around the cursor, which doesn't blink and so needs no timer.
func (in *Input) Line(width int) string {
	runes, at := []rune(in.model.Value()+" "), in.model.Position()
	before, rest := SimplifyEmoji(string(runes[:at])), SimplifyEmoji(string(runes[at:]))
	under, _ := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
	after := strings.TrimSuffix(rest[len(under):], " ")
	// Two columns are kept after the cursor, for a wide character or for the ellipsis that shows there is more.
	if over := Width(before) + Width(under) + 2 - width; over > 0 {
		before = ansi.TruncateLeft(before, over+1, "…")
	}
	return Fit(before+theme.TextCursor.Render(under)+after, width)
}
