package account

import (
	"regexp"
	"strings"
	"time"

	"arcade/internal/code"
)

// Invitation describes an invitation without its secret, which is shown once and stored only as a hash.
type Invitation struct {
	ID      code.Code `json:"id"`
	By      string    `json:"by"`
	Uses    int       `json:"uses"`
	Used    int       `json:"used"`
	Expires time.Time `json:"expires"`
	Account string    `json:"account,omitempty"` // the player it lets back in; empty if it makes new members
}

// An invitation is sent as the SSH user name, because that is all a server knows when it must choose among a client's
// keys. The visitor's own user name follows it, and their shell fills that in.
const invitePrefix, ownUser = "invite-", "$USER"

// secretPattern also matches a secret that has lost a few characters, so that it is refused as a mistyped invitation
// and not taken for a user name.
var secretPattern = regexp.MustCompile(`^[a-z\d]{8,32}$`)

// InvitedUser is the SSH user name that carries an invitation's secret.
func InvitedUser(secret code.Code) string { return InvitedAs(secret, ownUser) }

// InvitedAs is the user name that carries both an invitation's secret and the name that the visitor wants.
func InvitedAs(secret code.Code, name string) string {
	return invitePrefix + string(secret) + "+" + name
}

// ReadUser splits an SSH user name into the secret of any invitation, and the name that is left.
func ReadUser(user string) (secret code.Code, name string) {
	head, name, _ := strings.Cut(user, "+")
	typed, invited := strings.CutPrefix(strings.ToLower(head), invitePrefix)
	if !invited || !secretPattern.MatchString(typed) {
		return "", user
	}
	if name == ownUser {
		// Some shells, such as those of Windows, don't expand $USER.
		name = ""
	}
	return code.Normalize(typed), name
}

// A link code is sent as the user name too, where the new key would not be let in to type it.
const linkPrefix = "link-"

// LinkUser is the SSH user name that carries a link code.
func LinkUser(c code.Code) string { return linkPrefix + string(c) }

// ReadLinkUser returns the link code that an SSH user name carries, or "".
func ReadLinkUser(user string) code.Code {
	typed, found := strings.CutPrefix(strings.ToLower(user), linkPrefix)
	if !found || len(typed) != code.Length {
		return ""
	}
	return code.Normalize(typed)
}
