package dialog

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Item is a line of a menu. Its key may be empty.
type Item struct {
	Key, Label string
	Do         func()
}

// Items is the content of a menu.
type Items []Item

// Add appends an item, but only if applies is true.
func (m *Items) Add(applies bool, key, label string, do func()) {
	if applies {
		*m = append(*m, Item{Key: key, Label: label, Do: do})
	}
}

// ItemsOf makes a menu item of each action. It leaves out the key enter, which in a menu chooses the current item.
func ItemsOf(actions []screen.Action) Items {
	var items Items
	for _, a := range actions {
		item := Item{Label: ui.Capitalise(a.Help().Desc), Do: a.Do}
		if key := a.Help().Key; key != "enter" {
			item.Key = key
		}
		items = append(items, item)
	}
	return items
}

type menu struct {
	session     *screen.Session
	title, text string
	items       []Item
	list        ui.List
}

// Menu opens a list of items to choose from, below an optional text.
func Menu(s *screen.Session, title, text string, items []Item) {
	s.OpenDialog(&menu{session: s, title: title, text: text, items: items})
}

// Confirm asks before something that can't be undone. The cursor starts on "No".
func Confirm(s *screen.Session, title, question, yes string, do func()) {
	Menu(s, title, question, []Item{
		{Key: "n", Label: "No", Do: func() {}},
		{Key: "y", Label: "Yes, " + yes, Do: do},
	})
}

func (m *menu) Draw(f *screen.Frame) {
	const minWidth, maxTextWidth = 26, 52
	width := max(minWidth, min(ui.Width(m.text), maxTextWidth), ui.Width(m.title)+2)
	for _, item := range m.items {
		width = max(width, ui.Width(item.Label)+ui.MarkerWidth+4)
	}
	limit := MaxInside(f, width)
	var lines []string
	if m.text != "" {
		lines = append(ui.Wrap(m.text, limit.X), "")
	}
	m.list.Layout(len(m.items), limit.Y-len(lines))
	rows := m.list.Lines(f.Pen, limit.X, true, func(i, width int) string {
		return ui.Spread(m.items[i].Label, f.Accent(m.items[i].Key), width)
	})
	inside := Box(f, limit.X, ui.Panel{Title: m.title, Foot: m.list.Position(), Lines: append(lines, rows...)})
	_, listArea := ui.CutTop(inside, len(lines))
	m.list.HandleMouse(f.Frame, listArea, func(bool) { m.choose() })
}

func (m *menu) Key(k tea.KeyPressMsg) bool {
	name := k.String()
	i := slices.IndexFunc(m.items, func(item Item) bool { return item.Key == name })
	if i < 0 {
		return m.list.Key(k)
	}
	m.list.Cursor = i
	m.choose()
	return true
}

func (m *menu) Actions() []screen.Action {
	return []screen.Action{
		screen.On("↑↓", "move", nil),
		screen.On("enter", "choose", m.choose, "enter", "space"),
		screen.Escape("close", m.session.CloseTopDialog),
	}
}

func (m *menu) choose() {
	m.session.CloseDialog(m)
	m.items[m.list.Cursor].Do()
}
