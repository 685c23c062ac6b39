package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"arcade/tui/internal/ui"
)

const (
	// maxAlerts is how many alerts a session keeps. One more pushes out the oldest.
	maxAlerts = 20
	// maxAlertLines is enough for any alert but a long announcement, whose whole text opens with ctrl+g.
	maxAlertLines = 3
)

// Alert tells the player about something that is not on their page, such as their turn at another table.
// The newest alert shows at the bottom of every screen until it is followed, is dismissed or expires.
type Alert struct {
	About string // identifies the subject; a later alert with the same subject replaces this one
	Text  string
	Bad   bool      // whether it reports a problem
	Go    func()    // takes the player to the subject
	Does  string    // a word for what Go does, if not "go"
	Until time.Time // when it expires, or zero for never
}

// Alert shows an alert.
func (s *Session) Alert(alert Alert) { s.alerts.add(alert) }

// DismissAlert removes the alert about a subject, if there is one.
func (s *Session) DismissAlert(about string) { s.alerts.remove(about) }

// RequestAttention puts the reason in the window's title until the player's next key. If their settings allow it,
// it also rings the bell, and sends the reason to their desktop unless they are looking at the window.
func (s *Session) RequestAttention(reason string) {
	s.attentionReason = reason
	settings := s.Visit.Me.Settings()
	if settings.Bell {
		s.Device.Bell()
	}
	if settings.Notify && !s.Focused {
		s.Device.Notify(reason)
	}
}

// Title returns the window's title.
func (s *Session) Title() string {
	if s.attentionReason == "" {
		return s.Visit.Arcade.Name
	}
	return "* " + s.attentionReason + " - " + s.Visit.Arcade.Name
}

// alertStack holds a session's alerts. Only the newest, which is the last, is shown.
type alertStack struct{ alerts []Alert }

func (st *alertStack) add(alert Alert) {
	st.remove(alert.About)
	excess := max(len(st.alerts)+1-maxAlerts, 0)
	st.alerts = append(st.alerts[excess:], alert)
}

func (st *alertStack) remove(about string) {
	st.alerts = slices.DeleteFunc(st.alerts, func(a Alert) bool { return a.About == about })
}

// expire removes the alerts whose time is up, and asks for a redraw when the next one's will be.
func (st *alertStack) expire(f *Frame) {
	st.alerts = slices.DeleteFunc(st.alerts, func(a Alert) bool { return !a.Until.IsZero() && !a.Until.After(f.Now) })
	for _, a := range st.alerts {
		if !a.Until.IsZero() {
			f.RedrawAt(a.Until)
		}
	}
}

// actions returns the keys that follow and dismiss the newest alert. They use ctrl so that they work during typing.
func (st *alertStack) actions() []Action {
	if len(st.alerts) == 0 {
		return nil
	}
	alert := st.alerts[len(st.alerts)-1]
	dismiss := func() { st.remove(alert.About) }
	follow := func() {
		dismiss()
		alert.Go()
	}
	return []Action{On("ctrl+g", cmp.Or(alert.Does, "go"), follow), On("ctrl+x", "later", dismiss)}
}

// lines wraps the newest alert, and leaves room for its keys on the last line.
// It returns nothing while a brief prompt is open, because the prompt uses the same line.
func (st *alertStack) lines(f *Frame, width int) []string {
	if len(st.alerts) == 0 || f.Public || f.Prompt != nil && !f.LongPrompt {
		return nil
	}
	alert := st.alerts[len(st.alerts)-1]
	text := ui.SimplifyEmoji(alert.Text)
	if len(st.alerts) > 1 {
		text += fmt.Sprintf(" (+%d)", len(st.alerts)-1)
	}
	lines := ui.Wrap(text, width-2)
	if len(lines) > maxAlertLines {
		const last = maxAlertLines - 1
		lines = append(lines[:last], ui.Clip(strings.Join(lines[last:], " "), width-2))
	}

	background := f.Theme.Good
	if alert.Bad {
		background = f.Theme.Bad
	}
	for i, line := range lines {
		lines[i] = f.Badge(background, " "+line+" ")
	}

	keys := " " + f.KeyLabel("ctrl+g") + " " + cmp.Or(alert.Does, "go")
	if len(lines) == maxAlertLines {
		// An alert this long covers part of the page, so the key that dismisses it must be shown too.
		keys += "  " + f.KeyLabel("ctrl+x") + " later"
	}
	if ui.Width(lines[len(lines)-1]+keys) > width {
		lines = append(lines, "")
	}
	return lines
}

// draw writes the result of lines in an area, followed by the alert's keys. A click on the text follows the alert.
func (st *alertStack) draw(f *Frame, area image.Rectangle, lines []string) {
	actions := st.actions()
	follow := actions[0].Do
	for i, line := range lines {
		row := ui.Area(area.Min.Add(image.Pt(0, i)), area.Dx(), 1)
		if line != "" {
			row.Min.X = f.Button(row.Min, line, follow)
		}
		if i == len(lines)-1 {
			row.Min.X++
			f.drawKeys(row, actions)
		}
	}
}
