package lobby

import (
	"arcade/internal/account"
	"arcade/internal/code"
)

// WayBack is the ssh line that brings a guest back to their place at a table or in a tournament: a command, the code and their secret.
// It carries their invitation, if they came with one, since they have no key to be let in by.
func (v *Visit) WayBack(command string, c code.Code) string {
	at := v.Address()
	if invitation, _ := account.ReadUser(v.arrival.User); invitation != "" {
		at = at.As(account.InvitedUser(invitation))
	}
	return at.Screen(command, string(c), "secret="+string(v.secretAt(c)))
}
