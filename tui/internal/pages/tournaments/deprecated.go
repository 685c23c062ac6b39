package tournaments

import (
	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/tui/internal/screen"
)

// Breather is the old name of RedirectDelay.
//
//go:fix inline
const Breather = RedirectDelay

// Admit is the old name of OpenByCode.
//
//go:fix inline
func Admit(s *screen.Session, c code.Code, secret account.Secret, enter bool) error {
	return OpenByCode(s, c, secret, enter)
}

// Call is the old name of StartCountdown.
//
//go:fix inline
func Call(s *screen.Session, to notify.Redirect, busy bool) { StartCountdown(s, to, busy) }
