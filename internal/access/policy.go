package access

import (
	"cmp"
	"errors"
	"fmt"

	"arcade/internal/refusal"
)

// Policy is the host's word on who gets in. The zero Policy lets in everyone, and has no admin.
type Policy struct {
	MembersOnly   bool
	Allow, Admins *File
	Contact       string // whom a refused visitor should ask
}

// Admit looks for a visitor on both lists. A name on either picks their account.
func (p Policy) Admit(v Visitor) (Grant, error) {
	member, notMember := p.Allow.List().Admit(v)
	admin, notAdmin := p.Admins.List().Admit(v)
	if notAdmin == nil && (notMember != nil || len(member.Names) == 0) || errors.Is(notMember, errNotListed) {
		return admin, notAdmin
	}
	return member, notMember
}

// Reserves reports whether either list keeps a name for someone.
func (p Policy) Reserves(name string) bool {
	return p.Allow.List().Reserves(name) || p.Admins.List().Reserves(name)
}

// Refresh loads any edit to either list, and reports whether there was one. It is for one goroutine.
func (p Policy) Refresh() bool {
	allow, admins := p.Allow.Refresh(), p.Admins.Refresh()
	return allow || admins
}

// Refuse tells a visitor why they can't come in, and whom to ask.
func (p Policy) Refuse(format string, args ...any) error {
	return refusal.New(refusal.Forbidden, "%s Whom to ask: %s", fmt.Sprintf(format, args...), cmp.Or(p.Contact, "the arcade's host"))
}

// RefuseStranger also says what to send, and how to make a key. Its first line can stand alone.
// Why is from Admit, or nil for a visitor with no key.
func (p Policy) RefuseStranger(why error) error {
	lead := "This arcade is for members."
	if why != nil && !errors.Is(why, errNotListed) {
		lead = fmt.Sprintf("This arcade is for members, and can't take that key: %s.", why)
	}
	return refusal.New(refusal.Forbidden, "%s\nThe key to send is the one line in ~/.ssh/id_ed25519.pub. If that is missing, run: ssh-keygen -t ed25519",
		p.Refuse("%s Ask for an invitation, or send a public key (ssh-keygen makes one).", lead))
}
