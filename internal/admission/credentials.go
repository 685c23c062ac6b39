package admission

import (
	"context"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/store"
	"arcade/internal/visitor"
)

// credentials is everything that could let someone in.
type credentials struct {
	holder     store.KeyRecord // zero for a guest or a new key
	grant      access.Grant    // zero unless a list of keys has them
	unlisted   error           // why no list has their key; nil for a guest
	invitation account.Invitation
	vouched    vouch // zero unless the key has a sponsor that holds
}

func (c credentials) isListed() bool   { return c.grant.By != "" }
func (c credentials) hasAccount() bool { return c.holder.Player.ID != "" }
func (c credentials) isInvited() bool  { return c.invitation.Used < c.invitation.Uses }
func (c credentials) isMember() bool   { return c.isListed() || c.holder.Invited || c.vouched.holds }

func (c credentials) isOnlySponsored() bool {
	return c.vouched.holds && c.holder.Sponsor.IsLink()
}

// expiry is when the credentials must be checked again, or zero.
func (c credentials) expiry() time.Time {
	if c.hasAccount() {
		return clock.Sooner(c.grant.Until, c.vouched.until)
	}
	return c.invitation.Expires
}

// check refuses credentials that a policy doesn't accept. It leaves bans to the caller.
func (c credentials) check(policy access.Policy, arrival visitor.Arrival) error {
	secret, _ := account.ReadUser(arrival.User)
	switch {
	case c.isInvited() && c.invitation.Account != "" && arrival.Key.Fingerprint == "":
		return policy.Refuse("That invitation is for a new key. Make one with ssh-keygen -t ed25519, and run the line again.")
	case c.isMember(), c.isInvited(), !policy.MembersOnly && (secret == "" || c.hasAccount()):
		return nil
	case secret != "":
		return policy.Refuse("%s", store.ErrNoSuchInvitation)
	case arrival.InBrowser:
		return policy.Refuse("This arcade is for members. Ask for an invitation, and open its link in this browser.")
	}
	return policy.RefuseStranger(c.unlisted)
}

func (s *Service) credentialsOf(ctx context.Context, arrival visitor.Arrival, came time.Time) (credentials, error) {
	var c credentials
	var err error
	if secret, _ := account.ReadUser(arrival.User); secret != "" {
		c.invitation, err = s.config.Store.Invitations.Find(ctx, secret)
	}
	if err != nil || arrival.Key.Fingerprint == "" {
		return c, err
	}
	if applicant, ok := applicantOf(arrival, came); ok {
		c.grant, c.unlisted = s.config.Policy.Admit(applicant)
		if c.unlisted != nil {
			c.grant = access.Grant{}
		}
	}
	c.holder, err = s.config.Store.Keys.Record(ctx, arrival.Key.Fingerprint)
	if err == nil && s.config.Policy.MembersOnly && !c.isMember() {
		c.vouched, err = s.vouchFor(ctx, c.holder, arrival.From)
	}
	return c, err
}

// IsAdmin reports whether a visitor's key is on the list of admins just now.
func (s *Service) IsAdmin(v *visitor.Visitor) bool { return s.isAdminKey(v.Arrival, v.Came) }

func (s *Service) isAdminKey(arrival visitor.Arrival, came time.Time) bool {
	applicant, ok := applicantOf(arrival, came)
	if !ok {
		return false
	}
	_, err := s.config.Policy.Admins.List().Admit(applicant)
	return err == nil
}

// WaivesTouch reports whether the lists of keys let an arrival's FIDO key sign without a touch.
func (s *Service) WaivesTouch(arrival visitor.Arrival) bool {
	applicant, ok := applicantOf(arrival, time.Now())
	return ok && s.config.Policy.WaivesTouch(applicant)
}

// applicantOf is an arrival as a list of keys judges it. It reports false if the arrival has no SSH key.
func applicantOf(arrival visitor.Arrival, came time.Time) (access.Visitor, bool) {
	key, err := ssh.ParsePublicKey(arrival.Key.Blob)
	applicant := access.Visitor{Key: key, User: arrival.User, From: arrival.From}
	if arrival.Token == "" {
		applicant.Proved = came
	}
	return applicant, err == nil
}
