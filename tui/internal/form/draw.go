package form

import (
	"image"

	"arcade/internal/refusal"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// valueColumn is the column of the left arrow, which comes just before a row's value.
const valueColumn = ui.MarkerWidth + labelWidth

// DrawPanel draws the form in a panel. Below the fields it shows the problem, or else the current field's help.
func (m *Form) DrawPanel(f *screen.Frame, area image.Rectangle, title string, problem error) {
	const noteLines = 2
	f.Panel(area, ui.Panel{Title: title, Focused: true})
	inside := ui.Inside(area)
	note := f.Faint(m.Field().Help)
	if problem != nil && !m.typing() {
		note = f.Bad(ui.SimplifyEmoji(refusal.From(problem).Message))
	}
	lines := ui.Wrap(note, inside.Dx())
	rows, below := ui.CutTop(inside, inside.Dy()-max(len(lines), noteLines)-1)
	m.Draw(f, rows)
	f.Text(below, append([]string{ui.Right(f.Faint(m.list.Position()), below.Dx())}, lines...)...)
}

// Draw draws the fields in an area, and registers their mouse handlers.
func (m *Form) Draw(f *screen.Frame, area image.Rectangle) {
	fields := m.Fields()
	m.list.Layout(len(fields), area.Dy())
	from, to := m.list.Visible()
	var lines []string
	for i := from; i < to; i++ {
		lines = append(lines, m.row(f.Pen, fields[i], i == m.list.Cursor, area.Dx()-valueColumn))
	}
	f.Text(area, lines...)
	if m.typing() || len(m.Field().Choices) == 0 {
		f.WantText(area.Min.Y + m.list.Cursor - from)
	}
	f.OnWheel(area, func(lines int) {
		m.commit()
		m.list.Move(lines)
	})
	f.OnClick(ui.Area(area.Min, area.Dx(), len(lines)), func(at image.Point) {
		m.commit()
		m.list.Cursor = from + at.Y
		if at.X >= valueColumn+2 {
			m.cycle(1)
		} else if at.X >= valueColumn {
			m.cycle(-1)
		}
	})
}

func (m *Form) row(pen ui.Pen, field Field, current bool, width int) string {
	label, value := ui.Fit(field.Label, labelWidth), field.Value
	if field.Spell != nil {
		value = field.Spell(value)
	}
	value = ui.Clip(ui.SimplifyEmoji(value), width-4)
	switch {
	case value == "" && current:
		value = pen.Faint("type one")
	case value == "":
		value = pen.Faint("–")
	case field.Invalid:
		value = pen.Bad(value + " !")
	default:
		value = pen.Bold(value)
	}
	switch {
	case !current:
		return "  " + pen.Faint(label) + "  " + value
	case m.typing():
		return pen.Accent("▸ "+label) + "  " + m.input.Line(width-2)
	case len(field.Choices) == 0:
		return pen.Accent("▸ "+label) + "  " + value
	}
	return pen.Accent("▸ "+label+"‹ ") + value + pen.Accent(" ›")
}
