package screen

import (
	"arcade/internal/table"
)

// Raise is the old name of OpenDialog.
//
//go:fix inline
func (s *Session) Raise(dialog Screen) {
	s.OpenDialog(dialog)
}

// Withdraw is the old name of CloseDialog.
//
//go:fix inline
func (s *Session) Withdraw(dialog Screen) {
	s.CloseDialog(dialog)
}

// Dismiss is the old name of CloseTopDialog.
//
//go:fix inline
func (s *Session) Dismiss() {
	s.CloseTopDialog()
}

// Settle is the old name of DismissAlert.
//
//go:fix inline
func (s *Session) Settle(about string) {
	s.DismissAlert(about)
}

// Call is the old name of RequestAttention.
//
//go:fix inline
func (s *Session) Call(reason string) {
	s.RequestAttention(reason)
}

// Touch is the old name of MarkActive.
//
//go:fix inline
func (s *Session) Touch() {
	s.MarkActive()
}

// Say is the old name of ShowMessage.
//
//go:fix inline
func (s *Session) Say(sentence string) {
	s.ShowMessage(sentence)
}

// Later is the old name of RunAsync.
//
//go:fix inline
func (s *Session) Later(work func() Done) {
	s.RunAsync(work)
}

// Go is the old name of GoToTable.
//
//go:fix inline
func (s *Session) Go(request func() (*table.Snapshot, error)) error {
	return s.GoToTable(request)
}

// Recede is the old name of FadePage.
//
//go:fix inline
func (f *Frame) Recede() {
	f.FadePage()
}

// Guide is the old name of Adviser.
//
//go:fix inline
type Guide = Adviser

// Leaver is the old form of CloseHandler. Rename a Leave method to OnClose.
type Leaver interface {
	Leave()
}
