package access

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"arcade/internal/refusal"
)

// Policy is the host's rule for who gets in. The zero Policy lets everyone in, and has no admin.
type Policy struct {
	MembersOnly   bool
	Allow, Admins *File
	Contact       string // whom a refused visitor should ask
}

// Admit looks for a visitor on both lists. If both admit them, it prefers the grant that has a name, since the name
// identifies their account.
func (p Policy) Admit(v Visitor) (Grant, error) {
	member, notMember := p.Allow.List().Admit(v)
	admin, notAdmin := p.Admins.List().Admit(v)
	if notAdmin == nil && (notMember != nil || len(member.Names) == 0) || errors.Is(notMember, errNotListed) {
		return admin, notAdmin
	}
	return member, notMember
}

// WaivesTouch reports whether a visitor's FIDO key may sign without a touch. Each list that admits them must say so, or
// a member's line would weaken an admin's.
func (p Policy) WaivesTouch(v Visitor) bool {
	waived := false
	for _, file := range []*File{p.Allow, p.Admins} {
		grant, err := file.List().Admit(v)
		if err != nil {
			continue
		}
		if !grant.NoTouch {
			return false
		}
		waived = true
	}
	return waived
}

// Vouch is List.Vouch for either list.
func (p Policy) Vouch(fingerprints, names []string, from netip.Addr) (until time.Time, vouched bool) {
	if until, vouched = p.Allow.List().Vouch(fingerprints, names, from); vouched {
		return until, true
	}
	return p.Admins.List().Vouch(fingerprints, names, from)
}

// InForce is List.InForce for either list.
func (p Policy) InForce(fingerprintOrName string) bool {
	return p.Allow.List().InForce(fingerprintOrName) || p.Admins.List().InForce(fingerprintOrName)
}

// Reserves reports whether either list keeps a name for someone.
func (p Policy) Reserves(name string) bool {
	return p.Allow.List().Reserves(name) || p.Admins.List().Reserves(name)
}

// Refresh reloads either list if it has changed, and reports whether one did. Only one goroutine may call it.
func (p Policy) Refresh() bool {
	allow, admins := p.Allow.Refresh(), p.Admins.Refresh()
	return allow || admins
}

// Refuse tells a visitor why they can't come in, and whom to ask.
func (p Policy) Refuse(format string, args ...any) error {
	contact := cmp.Or(p.Contact, "the arcade's host")
	return refusal.New(refusal.Forbidden, "%s Whom to ask: %s", fmt.Sprintf(format, args...), contact)
}

// RefuseStranger refuses someone who is not a member, and tells them how to make and send a key. The first line of
// the message makes sense on its own. The argument is the error from Admit, or nil for a visitor with no key.
func (p Policy) RefuseStranger(why error) error {
	lead := "This arcade is for members."
	if why != nil && !errors.Is(why, errNotListed) {
		lead = fmt.Sprintf("This arcade is for members, and can't take that key: %s.", why)
	}
	const keyAdvice = "The key to send is the one line in ~/.ssh/id_ed25519.pub. " +
		"If that is missing, run: ssh-keygen -t ed25519"
	firstLine := p.Refuse("%s Ask for an invitation, or send a public key (ssh-keygen makes one).", lead)
	return refusal.New(refusal.Forbidden, "%s\n%s", firstLine, keyAdvice)
}
