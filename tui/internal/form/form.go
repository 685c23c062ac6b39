// Package form draws rows of labelled values, which are changed with the arrow keys, by typing, or with the mouse.
package form

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const labelWidth = 13

var (
	previousFieldKey  = key.NewBinding(key.WithKeys("up", "shift+tab"))
	nextFieldKey      = key.NewBinding(key.WithKeys("down", "tab"))
	previousChoiceKey = key.NewBinding(key.WithKeys("left"))
	nextChoiceKey     = key.NewBinding(key.WithKeys("right", "space"))
	eraseKey          = key.NewBinding(key.WithKeys("backspace"))
	// actionKeys are left to the actions of the form or of its owner, even during typing.
	actionKeys = key.NewBinding(key.WithKeys("enter", "esc"))
)

// Field is a row of a form.
type Field struct {
	Label, Help string
	Value       string
	Choices     []string                  // the values that the arrow keys cycle through
	Spell       func(value string) string // formats the value for display; may be nil
	Limit       int                       // how many characters may be typed; 0 if it takes no typing
	Invalid     bool                      // whether to mark the value as refused
	Set         func(value string)
}

// Form holds the cursor and any text being typed. Its owner holds the values, and Fields is called whenever they are
// needed, so one field's value can change which others there are.
type Form struct {
	Fields func() []Field

	list  ui.List
	input *ui.Input // nil unless a value is being typed
}

// Field returns the field under the cursor.
func (m *Form) Field() Field {
	fields := m.Fields()
	return fields[min(m.list.Cursor, len(fields)-1)]
}

// typing reports whether a value is being typed.
func (m *Form) typing() bool { return m.input != nil }

// Key moves between fields or changes one, and reports whether it used the key.
func (m *Form) Key(k tea.KeyPressMsg) bool {
	name := ui.NameOf(k)
	switch {
	case key.Matches(name, previousFieldKey):
		m.commit()
		return m.list.Key(tea.KeyPressMsg{Code: tea.KeyUp})
	case key.Matches(name, nextFieldKey):
		m.commit()
		return m.list.Key(tea.KeyPressMsg{Code: tea.KeyDown})
	case key.Matches(name, actionKeys):
		return false
	case m.typing():
		m.input.Edit(k)
	case key.Matches(name, previousChoiceKey):
		m.cycle(-1)
	case key.Matches(name, nextChoiceKey):
		m.cycle(1)
	case m.Field().Limit > 0 && key.Matches(name, eraseKey):
		m.input = ui.NewInput(m.Field().Value, m.Field().Limit)
		m.input.Edit(k)
	case m.Field().Limit > 0 && k.Text != "":
		m.Paste(tea.PasteMsg{Content: k.Text})
	default:
		return m.list.Key(k)
	}
	return true
}

// Paste types a text into the field, if it takes one.
func (m *Form) Paste(msg tea.PasteMsg) {
	if limit := m.Field().Limit; limit > 0 {
		if !m.typing() {
			m.input = ui.NewInput("", limit)
		}
		m.input.Edit(msg)
	}
}

// commit ends any typing, and keeps what was typed.
func (m *Form) commit() {
	if m.typing() {
		m.Field().Set(m.input.Value())
		m.input = nil
	}
}

// cycle goes to the field's next choice, or with -1 the one before.
func (m *Form) cycle(by int) {
	field := m.Field()
	count := len(field.Choices)
	if count == 0 {
		return
	}
	current := slices.Index(field.Choices, field.Value)
	if current < 0 && by < 0 {
		// From a typed value that is not a choice, a step back goes to the last choice, and a step on to the first.
		current = 0
	}
	field.Set(field.Choices[(current+by+count)%count])
}

// Actions returns the form's keys followed by its owner's. During typing, only the keys that end it are returned.
func (m *Form) Actions(own ...screen.Action) []screen.Action {
	if m.typing() {
		return []screen.Action{
			screen.On("enter", "keep", m.commit),
			screen.Escape("undo", func() { m.input = nil }),
		}
	}
	actions := []screen.Action{screen.On("↑↓", "move", nil)}
	if len(m.Field().Choices) > 0 {
		actions = append(actions, screen.On("←→", "change", nil))
	}
	return append(actions, own...)
}
