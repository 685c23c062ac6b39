package screen

import (
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/board"
	"arcade/tui/internal/ui"
)

const keyGap = 2

// Action is a key and what it does.
type Action struct {
	key.Binding
	Do         func() // nil if the screen's own Key takes it
	pinnedFrom int    // the width of the line; 0 for never
	hidden     bool
}

// On makes an action. With no keys given, the label is the key.
func On(label, does string, do func(), keys ...string) Action {
	return Action{Binding: board.Binding(label, does, keys...), Do: do}
}

// Pinned keeps its place in the line of keys when others don't fit.
func (a Action) Pinned() Action {
	a.pinnedFrom = 1
	return a
}

// PinnedIfWide is Pinned in a window that has the room.
func (a Action) PinnedIfWide() Action {
	a.pinnedFrom = 78
	return a
}

// Hidden works, but is not in the line of keys.
func (a Action) Hidden() Action {
	a.hidden = true
	return a
}

// Escape is the way out of a screen.
func Escape(does string, do func()) Action { return On("esc", does, do, "esc", "q").Pinned() }

// drawKeys writes as many actions as fit on a line, each of which can be clicked. It changes the slice.
func (f *Frame) drawKeys(line image.Rectangle, actions []Action) {
	width := func(a Action) int { return ui.Width(a.Help().Key) + 1 + ui.Width(a.Help().Desc) + keyGap }
	pinned := func(a Action) bool { return a.pinnedFrom > 0 && line.Dx() >= a.pinnedFrom }
	actions = slices.DeleteFunc(actions, func(a Action) bool {
		obvious := a.Help().Key == "↑↓" || a.Do == nil && slices.Contains(a.Keys(), "left")
		return a.hidden || obvious && (line.Dx() < narrow || f.Theme.ASCII)
	})
	room := line.Dx() + keyGap
	for _, a := range actions {
		if pinned(a) {
			room -= width(a)
		}
	}
	at := line.Min
	for _, a := range actions {
		if !pinned(a) {
			if width(a) > room {
				continue
			}
			room -= width(a)
		}
		at.X = f.Button(at, f.Key(a.Help().Key, a.Help().Desc), a.Do) + keyGap
	}
}

// clickKey does the action, if any, that a line names at a column just as the line of keys would.
func clickKey(actions []Action, line string, column int) {
	for _, a := range actions {
		label := a.Help().Key + " " + a.Help().Desc
		before, _, named := strings.Cut(ansi.Strip(line), label)
		if from := ui.Width(before); named && a.Do != nil && column >= from && column < from+ui.Width(label) {
			a.Do()
			return
		}
	}
}
