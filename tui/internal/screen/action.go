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

// Action is a key binding with the function that it runs. Actions are listed in the line of keys at the bottom.
type Action struct {
	key.Binding
	Do             func() // nil if the screen's Key method handles the key
	minPinnedWidth int    // the width of line from which the action is pinned, or 0 for never
	hidden         bool
}

// On makes an action. With no keys given, the label is the key.
func On(label, description string, do func(), keys ...string) Action {
	return Action{Binding: board.Binding(label, description, keys...), Do: do}
}

// Pinned returns an action that stays in the line of keys when there is no room for all of them.
func (a Action) Pinned() Action {
	a.minPinnedWidth = 1
	return a
}

// PinnedIfWide is like Pinned, but only in a window of 80 columns or more.
func (a Action) PinnedIfWide() Action {
	a.minPinnedWidth = 78
	return a
}

// Hidden returns an action that works but is not shown in the line of keys.
func (a Action) Hidden() Action {
	a.hidden = true
	return a
}

// Escape returns the pinned action that leaves a screen with esc or q.
func Escape(description string, do func()) Action {
	return On("esc", description, do, "esc", "q").Pinned()
}

// AppendUnbound appends the actions whose keys are not in use yet. A board uses esc while a piece is picked up.
func AppendUnbound(actions []Action, more ...Action) []Action {
	actions = slices.Grow(actions, len(more))
	for _, next := range more {
		sameKey := func(a Action) bool { return a.Help().Key == next.Help().Key }
		if !slices.ContainsFunc(actions, sameKey) {
			actions = append(actions, next)
		}
	}
	return actions
}

// Binds reports whether any of some actions has a key.
func Binds(actions []Action, key string) bool {
	return slices.ContainsFunc(actions, func(a Action) bool { return slices.Contains(a.Keys(), key) })
}

// drawKeys writes as many actions as fit on a line, each of which can be clicked. It changes the slice.
// Bubbles' help is not used because it can only drop keys from the end, where the pinned ones are, and it doesn't
// report where each key is for the mouse.
func (f *Frame) drawKeys(line image.Rectangle, actions []Action) {
	wholeLine := ui.Margins(f.Stage).Dx() // A note may have taken part of it.
	pinned := func(a Action) bool { return a.minPinnedWidth > 0 && wholeLine >= a.minPinnedWidth }
	width := func(a Action) int { return ui.Width(f.KeyLabel(a.Help().Key)) + 1 + ui.Width(a.Help().Desc) + keyGap }
	actions = slices.DeleteFunc(actions, func(a Action) bool {
		isArrow := a.Help().Key == "↑↓" || a.Do == nil && slices.Contains(a.Keys(), "left")
		return a.hidden || isArrow && (line.Dx() < narrowWidth || f.Theme.ASCII)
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

// clickKey handles a click on a status line. If the line has a hint such as "y accept" at that column, it runs the
// action that the hint names.
func clickKey(pen ui.Pen, actions []Action, line string, column int) {
	for _, a := range actions {
		label := pen.KeyLabel(a.Help().Key) + " " + a.Help().Desc
		before, _, found := strings.Cut(ansi.Strip(line), label)
		if from := ui.Width(before); found && a.Do != nil && column >= from && column < from+ui.Width(label) {
			a.Do()
			return
		}
	}
}
