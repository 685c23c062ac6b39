package admins

import (
	"arcade/internal/admin"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// log is the list of what admins have done.
type log struct {
	session *screen.Session
	rows    []admin.Act
}

func (*log) title() string               { return "Log" }
func (*log) empty() string               { return "Whatever an admin does is listed here." }
func (*log) actions(int) []screen.Action { return nil }
func (l *log) count() int                { return len(l.rows) }

func (l *log) load(service admin.Service, more bool) (err error) {
	l.rows, err = readPages(l.rows, admin.LogPage, more, func(page int) ([]admin.Act, error) {
		return service.ReadLog(l.session.Ctx, page)
	})
	return err
}

func (l *log) row(f *screen.Frame, i, width int) string {
	when, who, what := "When", "Admin", "Did"
	if i >= 0 {
		act := l.rows[i]
		when, who, what = f.Faint(act.At.In(l.session.Visit.Zone).Format("2 Jan 15:04")), act.Admin, f.Bold(act.Act)
		if act.Player != "" {
			what += " " + act.Player
		}
		what += "  " + f.Faint(ui.SimplifyEmoji(act.Detail))
	}
	if width >= wideRow {
		what = ui.Fit(who, width/6) + " " + what
	}
	return ui.Clip(ui.Fit(when, 14)+what, width)
}
