package home

import (
	"image"

	"arcade/internal/notify"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// focus names the panel that gets the keys. The values are in the order in which tab visits them.
type focus int

const (
	focusGames focus = iota
	focusTables
	focusPeople
	focusChat
)

// focusList is what the three panels with a list have in common: a cursor, a cached picture, and the mouse.
// A click on a row gives the panel the focus, and a second click activates the row.
type focusList struct {
	rows ui.List
	area image.Rectangle
	memo ui.Memo[listKey]

	id      focus
	current *focus

	// The handlers are made once, because making them for each frame would allocate.
	onPanelClick func(image.Point)
	onRowClick   func(again bool)
}

// listKey is everything that the picture of a list depends on.
type listKey struct {
	rows    ui.List
	pen     ui.Pen
	size    image.Point
	focused bool
	content contentVersion
}

// contentVersion changes whenever the rows of a list do. A panel sets the fields that it has a use for.
type contentVersion struct {
	overview *notify.Overview
	revision int
}

func newFocusList(id focus, current *focus, activate func()) focusList {
	return focusList{
		id:           id,
		current:      current,
		onPanelClick: func(image.Point) { *current = id },
		onRowClick: func(again bool) {
			if again && *current == id {
				activate()
			} else {
				*current = id
			}
		},
	}
}

func (l *focusList) hasFocus() bool { return *l.current == l.id }

// layout places the list, and scrolls it to its cursor. A list that is not in view keeps its scroll position.
func (l *focusList) layout(area image.Rectangle, count int) {
	l.area = area
	if !area.Empty() {
		l.rows.Layout(count, ui.Inside(area).Dy())
	}
}

// draw pastes the list's picture. It calls build, with the width inside the border, only if that is out of date.
func (l *focusList) draw(f *screen.Frame, focused bool, content contentVersion, build func(width int) ui.Panel) {
	inside := ui.Inside(l.area)
	key := listKey{rows: l.rows, pen: f.Pen, size: l.area.Size(), focused: focused, content: content}
	f.Paste(l.area.Min, l.memo.Get(key, func() ui.Picture {
		panel := build(inside.Dx())
		panel.Focused = focused
		return panel.Draw(f.Pen, l.area.Size())
	}))
	f.OnClick(l.area, l.onPanelClick)
	l.rows.HandleMouse(f.Frame, inside, l.onRowClick)
}

func (l *focusList) dropCache() { l.memo = ui.Memo[listKey]{} }
