package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/table"
	"arcade/tui/internal/ui"
)

// ShowMessage shows a sentence in the status line until the next key. An empty sentence clears it.
func (s *Session) ShowMessage(sentence string) { s.message = statusMessage{text: sentence} }

// Check shows an error in the status line as a refusal, and reports whether the error was nil.
func (s *Session) Check(err error) bool {
	if err != nil {
		s.message = statusMessage{text: ui.SimplifyEmoji(s.Visit.Requests.Refusal(err).Message), refusal: true}
	}
	return err == nil
}

// Request counts a request against the player's rate limit, and makes it unless the limit has been reached.
func (s *Session) Request(request func() error) error {
	if err := s.Visit.Requests.Allow(); err != nil {
		return err
	}
	return request()
}

// Try makes a rate-limited request, shows any refusal, and reports whether it succeeded.
func (s *Session) Try(request func() error) bool { return s.Check(s.Request(request)) }

// GoToTable makes a rate-limited request that returns a table, and opens that table's page.
func (s *Session) GoToTable(request func() (*table.Snapshot, error)) error {
	return s.Request(func() error {
		snapshot, err := request()
		if err == nil {
			s.Sit(snapshot)
		}
		return err
	})
}

// Done is the result of background work: a function that is then called on the session's goroutine.
type Done func()

// RunAsync runs slow work on another goroutine. The work must not use the session, but the Done that it returns may.
func (s *Session) RunAsync(work func() Done) { s.Run(func() tea.Msg { return work() }) }

// After calls a function after a delay, on the session's goroutine, unless the session has ended by then.
func (s *Session) After(wait time.Duration, do func()) {
	s.RunAsync(func() Done {
		select {
		case <-time.After(wait):
			return do
		case <-s.Ctx.Done():
			return func() {}
		}
	})
}

// Run queues a command for Bubble Tea.
func (s *Session) Run(cmd tea.Cmd) { s.cmds = append(s.cmds, cmd) }

// Commands returns the queued commands as one, and empties the queue.
func (s *Session) Commands() tea.Cmd {
	cmds := s.cmds
	s.cmds = nil
	return tea.Batch(cmds...)
}
