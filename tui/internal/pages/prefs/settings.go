// Package prefs holds the dialogs in which players change their settings and their account.
package prefs

import (
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/form"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type settings struct {
	session *screen.Session
	form    form.Form
}

// Settings opens the settings over the page, which shows each change at once.
func Settings(s *screen.Session) {
	d := &settings{session: s}
	d.form.Fields = d.fields
	s.OpenDialog(d)
}

func (d *settings) fields() []form.Field {
	s := d.session
	var fields []form.Field
	for _, o := range s.Visit.Me.Settings().Options() {
		set := func(value string) {
			s.Try(func() error { return s.Visit.Account.Set(s.Ctx, []game.Setting{{Name: o.Name, Value: value}}) })
		}
		fields = append(fields, form.FieldOf(o, o.Default, set))
	}
	return fields
}

func (d *settings) Draw(f *screen.Frame) {
	const helpLines = 2
	width, rows := dialog.MaxInside(f, 40).X, len(d.form.Fields())
	panel := ui.Panel{Title: "Settings", Lines: make([]string, rows+1+helpLines)}
	if d.session.Visit.Me.Player().Guest {
		panel.Foot = "kept for this visit"
	}
	copy(panel.Lines[rows+1:], ui.Wrap(f.Faint(d.form.Field().Help), width))
	area, _ := ui.CutTop(dialog.Box(f, width, panel), rows)
	d.form.Draw(f, area)
}

func (d *settings) Key(k tea.KeyPressMsg) bool { return d.form.Key(k) }

func (d *settings) Actions() []screen.Action {
	return d.form.Actions(screen.On("esc", "done", d.session.CloseTopDialog, "esc", "q", "enter").Pinned())
}
