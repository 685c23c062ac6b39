package dialog

import (
	"image"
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

// Items is the lines of a menu.
type Items []Item

// Add adds a line, if it applies.
func (m *Items) Add(applies bool, key, label string, do func()) {
	if applies {
		*m = append(*m, Item{Key: key, Label: label, Do: do})
	}
}

// ItemsOf makes a menu's lines of actions.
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

// Menu offers a choice, below a text that may be empty.
func Menu(s *screen.Session, title, text string, items []Item) {
	s.OpenDialog(&menu{session: s, title: title, text: text, items: items})
}

// Confirm asks before something that can't be undone. The cursor starts on no.
func Confirm(s *screen.Session, title, question, yes string, do func()) {
	Menu(s, title, question, []Item{{"n", "No", func() {}}, {"y", "Yes, " + yes, do}})
}

func (m *menu) Draw(f *screen.Frame) {
	const leastWidth, textWidth = 26, 52
	width := max(leastWidth, min(ui.Width(m.text), textWidth), ui.Width(m.title)+2)
	for _, item := range m.items {
		width = max(width, ui.Width(item.Label)+ui.MarkerWidth+4)
	}
	room := MaxInside(f, width)
	var lines []string
	if m.text != "" {
		lines = append(ui.Wrap(m.text, room.X), "")
	}
	m.list.Layout(len(m.items), room.Y-len(lines))
	rows := m.list.Lines(f.Pen, room.X, true, func(i, width int) string {
		return ui.Spread(m.items[i].Label, f.Accent(m.items[i].Key), width)
	})
	inside := Box(f, room.X, ui.Panel{Title: m.title, Foot: m.list.Position(), Lines: append(lines, rows...)})
	m.list.HandleMouse(f.Frame, inside.Add(image.Pt(0, len(lines))).Intersect(inside), func(bool) { m.choose() })
}

func (m *menu) Key(k tea.KeyPressMsg) bool {
	i := slices.IndexFunc(m.items, func(item Item) bool { return item.Key == k.String() })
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
