package screen

import (
	"slices"
	"time"
)

// maxAlerts is how many alerts are kept. The oldest gives way.
const maxAlerts = 20

// Alert is something elsewhere that wants the player. It shows on every screen until it is followed or dismissed.
type Alert struct {
	About string // a later alert about the same thing replaces it
	Text  string
	Bad   bool // it tells of trouble
	Go    func()
	Until time.Time // when it goes by itself, if ever
}

// Alert shows an alert.
func (s *Session) Alert(alert Alert) {
	s.DismissAlert(alert.About)
	s.alerts = append(s.alerts[max(len(s.alerts)+1-maxAlerts, 0):], alert)
}

// DismissAlert takes down any alert about something.
func (s *Session) DismissAlert(about string) {
	s.alerts = slices.DeleteFunc(s.alerts, func(a Alert) bool { return a.About == about })
}

func (s *Session) expireAlerts(f *Frame) {
	s.alerts = slices.DeleteFunc(s.alerts, func(a Alert) bool { return !a.Until.IsZero() && !a.Until.After(f.Now) })
	for _, a := range s.alerts {
		if !a.Until.IsZero() {
			f.RedrawAt(a.Until)
		}
	}
}

// alertActions have keys that work while typing too.
func (s *Session) alertActions() []Action {
	if len(s.alerts) == 0 {
		return nil
	}
	alert := s.alerts[len(s.alerts)-1]
	return []Action{
		On("ctrl+g", "go", func() { s.DismissAlert(alert.About); alert.Go() }),
		On("ctrl+x", "later", func() { s.DismissAlert(alert.About) }),
	}
}

// RequestAttention rings the bell, if the player wants that, and puts the reason in the window's title until their next key.
func (s *Session) RequestAttention(reason string) {
	s.calling = reason
	if s.Visit.Settings().Bell {
		s.Device.Bell()
	}
}

// Title is the window's title.
func (s *Session) Title() string {
	if s.calling == "" {
		return "Arcade"
	}
	return "* " + s.calling + " - Arcade"
}
