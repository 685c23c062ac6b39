package screen

import (
	"arcade/internal/table"
	"arcade/tui/internal/ui"
)

// ShowMessage shows a sentence in the status line until the next key. An empty one ends that sooner.
func (s *Session) ShowMessage(sentence string) { s.note = note{text: sentence} }

// Check shows why something was refused, and reports whether all was well.
func (s *Session) Check(err error) bool {
	if err != nil {
		s.note = note{text: ui.SimplifyEmoji(s.Visit.Refusal(err).Message), refusal: true}
	}
	return err == nil
}

// Request counts a request against the player's rate, and makes it.
func (s *Session) Request(request func() error) error {
	if err := s.Visit.Allow(); err != nil {
		return err
	}
	return request()
}

// Try makes a request, and shows any refusal.
func (s *Session) Try(request func() error) bool { return s.Check(s.Request(request)) }

// GoToTable makes a request that leads to a table, and goes there.
func (s *Session) GoToTable(request func() (*table.Snapshot, error)) error {
	return s.Request(func() error {
		snapshot, err := request()
		if err == nil {
			s.Sit(snapshot)
		}
		return err
	})
}
