package ui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/canvas"
)

// Input is a line being typed.
type Input struct{ model textinput.Model }

// NewInput starts with a text, and takes up to a number of characters.
func NewInput(text string, limit int) *Input {
	model := textinput.Model{KeyMap: textinput.DefaultKeyMap()} // New would spend longer than a frame on styles that Line never uses
	model.KeyMap.Paste.Unbind()                                 // it would read the server's clipboard
	model.SetVirtualCursor(false)
	model.CharLimit = limit
	model.Focus()
	model.SetValue(text)
	return &Input{model}
}

// Edit takes a key or a paste.
func (in *Input) Edit(msg tea.Msg) { in.model, _ = in.model.Update(msg) }

// Value is what has been typed.
func (in *Input) Value() string { return in.model.Value() }

// Line draws the part of the text around the cursor, which doesn't blink and so needs no timer.
func (in *Input) Line(width int) string {
	runes, at := []rune(in.model.Value()+" "), in.model.Position()
	before, rest := SimplifyEmoji(string(runes[:at])), SimplifyEmoji(string(runes[at:]))
	under, _ := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
	after := strings.TrimSuffix(rest[len(under):], " ")
	if over := Width(before) + Width(under) + 2 - width; over > 0 { // with room for a wide character, or the sign of more
		before = ansi.TruncateLeft(before, over+1, "…")
	}
	return Fit(before+canvas.Style{Attr: canvas.Reverse}.Render(under)+after, width)
}
