package admission

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/store"
	"arcade/internal/visitor"
)

// vouch says whether a key's sponsor makes it a member's just now.
type vouch struct {
	holds bool
	until time.Time // zero if no end is known
}

// vouchFor judges the sponsor of a key that is neither listed nor invited, as if that came from the same address.
func (s *Service) vouchFor(ctx context.Context, key store.KeyRecord, from netip.Addr) (vouch, error) {
	if !key.Sponsor.IsLink() {
		return s.vouchForRecovered(ctx, key, from)
	}
	sponsor, err := s.config.Store.Keys.Record(ctx, key.Sponsor.Fingerprint)
	if err != nil || sponsor.Player.ID != key.Player.ID {
		return vouch{}, err
	}
	if sponsor.Invited {
		return vouch{holds: true}, nil
	}
	// With no time of proof, a sponsor's certificate counts only for as long as it is valid.
	asSponsor := visitor.Arrival{Key: account.Key{Blob: key.Sponsor.Blob}, From: from}
	if applicant, ok := applicantOf(asSponsor, time.Time{}); ok {
		if grant, err := s.config.Policy.Admit(applicant); err == nil {
			return vouch{holds: true, until: grant.Until}, nil
		}
	}
	return s.vouchForRecovered(ctx, sponsor, from)
}

func (s *Service) vouchForRecovered(ctx context.Context, key store.KeyRecord, from netip.Addr) (v vouch, err error) {
	if !key.Sponsor.IsRecovery() {
		return v, nil
	}
	names, err := s.config.Store.Keys.ListedNames(ctx, key.Player.ID)
	v.until, v.holds = s.config.Policy.Vouch(key.Sponsor.Replaces, names, from)
	return v, err
}

// asksToLink reports whether a key that would be refused has come with a link code.
func (c credentials) asksToLink(policy access.Policy, arrival visitor.Arrival) bool {
	hasCode := arrival.Key.Fingerprint != "" && account.ReadLinkUser(arrival.User) != ""
	return hasCode && policy.MembersOnly && !c.isMember()
}

// AsksToLink reports whether an arrival is for AskLink, and not for Admit.
func (s *Service) AsksToLink(ctx context.Context, arrival visitor.Arrival) bool {
	if account.ReadLinkUser(arrival.User) == "" {
		return false
	}
	c, err := s.credentialsOf(ctx, arrival, time.Now())
	return err == nil && c.asksToLink(s.config.Policy, arrival) // Admit reports any failure.
}

// AskLink asks to add an arrival's key to the account whose link code it has. It lets nobody in and makes no account:
// the key is a member's only once the owner has confirmed it.
func (s *Service) AskLink(ctx context.Context, arrival visitor.Arrival) (owner account.Player, err error) {
	stranger := &visitor.Visitor{Arrival: arrival}
	if s.config.Guesses.Exhausted(stranger) {
		return owner, visitor.ErrTooManyGuesses
	}
	record, err := s.config.Store.Keys.Record(ctx, arrival.Key.Fingerprint)
	if err == nil && record.Ban.InForce() {
		err = errBanned(s.config.Policy, *record.Ban)
	}
	if err == nil {
		owner, err = s.config.Accounts.AskLinkFromOutside(ctx, account.ReadLinkUser(arrival.User), arrival.Key)
	}
	if errors.Is(err, store.ErrNoSuchLink) {
		err = s.config.Guesses.CountWrong(stranger, err)
	}
	return owner, s.config.Health.LogInternal(err)
}
