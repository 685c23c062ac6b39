package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// Done is the message with which slow work ends: what is left to do on the session's goroutine.
type Done func()

// RunAsync does slow work on another goroutine.
func (s *Session) RunAsync(work func() Done) { s.Run(func() tea.Msg { return work() }) }

// After does something later, on the session's goroutine, unless the session has ended by then.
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

// Run hands a command to Bubble Tea.
func (s *Session) Run(cmd tea.Cmd) { s.cmds = append(s.cmds, cmd) }

// Commands returns those that have been run since it was last called.
func (s *Session) Commands() tea.Cmd {
	cmds := s.cmds
	s.cmds = nil
	return tea.Batch(cmds...)
}
