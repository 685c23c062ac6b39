// Package form is rows of values that are changed with the arrows, by typing, or with the mouse.
package form

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const labelWidth = 13

// Field is a row of a form.
type Field struct {
	Label, Help string
	Value       string
	Choices     []string                  // what the arrows go through
	Spell       func(value string) string // how a value is shown, if not as it is
	Limit       int                       // how many characters may be typed; 0 if it takes no typing
	Wrong       bool
	Set         func(value string)
}

// Form is a cursor in fields, which its owner lists afresh whenever asked.
type Form struct {
	Fields func() []Field

	list  ui.List
	input *ui.Input // while a value is being typed
}

// Field is the field under the cursor.
func (m *Form) Field() Field {
	fields := m.Fields()
	return fields[min(m.list.Cursor, len(fields)-1)]
}

// typing reports whether a value is being typed.
func (m *Form) typing() bool { return m.input != nil }

// Key moves between fields and changes them.
func (m *Form) Key(k tea.KeyPressMsg) bool {
	switch name := k.String(); {
	case name == "up" || name == "shift+tab":
		m.commit()
		return m.list.Key(tea.KeyPressMsg{Code: tea.KeyUp})
	case name == "down" || name == "tab":
		m.commit()
		return m.list.Key(tea.KeyPressMsg{Code: tea.KeyDown})
	case name == "enter" || name == "esc":
		return false
	case m.typing():
		m.input.Edit(k)
	case name == "left":
		m.turn(-1)
	case name == "right" || name == "space":
		m.turn(1)
	case m.Field().Limit > 0 && name == "backspace":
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

// turn goes to the field's next choice, or with -1 the one before.
func (m *Form) turn(by int) {
	field := m.Field()
	if count := len(field.Choices); count > 0 {
		field.Set(field.Choices[(max(slices.Index(field.Choices, field.Value), min(-by, 0))+by+count)%count])
	}
}

// Actions are the form's keys, with those given for when nothing is being typed.
func (m *Form) Actions(own ...screen.Action) []screen.Action {
	if m.typing() {
		return []screen.Action{screen.On("enter", "keep", m.commit), screen.Escape("undo", func() { m.input = nil })}
	}
	actions := []screen.Action{screen.On("↑↓", "move", nil)}
	if len(m.Field().Choices) > 0 {
		actions = append(actions, screen.On("←→", "change", nil))
	}
	return append(actions, own...)
}
