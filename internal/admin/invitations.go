package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

const (
	day = 24 * time.Hour

	usualUses, maxUses         = 50, 10_000
	usualLifetime, maxLifetime = 7 * day, 365 * day
	recoveryLifetime           = day
)

// Invited is a new invitation.
type Invited struct {
	account.Invitation
	Line string `json:"line"`           // the ssh command that uses it, which can't be seen again
	Link string `json:"link,omitempty"` // the same for a browser, if the arcade is served to them
	Note string `json:"note"`           // what it does, and what to beware of
}

// Invite makes an invitation. Uses may be nil, and lasts empty, for the usual ones.
func (s Service) Invite(ctx context.Context, uses *int, lasts string) (Invited, error) {
	lifetime, err := parseLifetime(lasts)
	if err != nil {
		return Invited{}, err
	}
	invitation := account.Invitation{Uses: usualUses, Expires: time.Now().Add(lifetime)}
	if uses != nil {
		invitation.Uses = *uses
	}
	if invitation.Uses < 1 || invitation.Uses > maxUses {
		return Invited{}, refusal.New(refusal.BadRequest, "uses must be from 1 to %d.", maxUses)
	}
	note := "Whoever runs that line is in, and from then on connects with: " + s.Address.Command()
	return s.issue(ctx, "invite", store.NewInvitation{Invitation: invitation}, note)
}

// Recover makes an invitation back into an account, for someone who has lost its keys.
func (s Service) Recover(ctx context.Context, name string) (Invited, error) {
	player, keys, err := s.findAccount(ctx, name)
	if err != nil {
		return Invited{}, err
	}
	if len(keys) > 0 && keys[0].Ban.InForce() {
		return Invited{}, refusal.New(refusal.Forbidden, "%s is banned. Run admin unban first.", player.Name)
	}
	note := fmt.Sprintf("Send that line to %s alone. The key that runs it becomes the account's only key.", player.Name)
	sponsor := s.sponsorOfRecovery(keys)
	switch {
	case sponsor.IsRecovery():
		note += " It is a member's only while the --allow or --admins file lists the account." +
			"\nA line for the lost key still lets that in. Put the new key in its place."
	case s.Policy.MembersOnly && slices.ContainsFunc(keys, s.isCertified) && !slices.ContainsFunc(keys, isInvited):
		return Invited{}, refusal.New(refusal.Forbidden,
			"%s gets in by a certificate. Sign one for their new key, and it will open the same account.", player.Name)
	case slices.ContainsFunc(keys, s.isInAFile):
		note += "\nA line in the --allow or --admins file still lets the lost key in. Take it out."
	}
	invitation := account.Invitation{Uses: 1, Expires: time.Now().Add(recoveryLifetime), Account: player.Name}
	recovery := store.NewInvitation{Invitation: invitation, Recovers: player.ID, Sponsor: sponsor}
	return s.issue(ctx, "recover", recovery, note)
}

// sponsorOfRecovery ties the new key to the lines that list the account, unless an invitation has made it a member.
func (s Service) sponsorOfRecovery(keys []store.KeyRecord) (sponsor account.Sponsor) {
	if slices.ContainsFunc(keys, isInvited) {
		return sponsor
	}
	for _, key := range keys {
		// A key that is neither listed nor invited had a line, which may already have been taken out.
		if !s.isCertified(key) && !key.Sponsor.IsLink() && (s.Policy.MembersOnly || s.isInAFile(key)) {
			sponsor.Replaces = slices.Concat(sponsor.Replaces, key.Sponsor.Replaces, []string{key.Fingerprint})
		}
	}
	return sponsor
}

// issue fills in an invitation's id and secret, and stores it.
func (s Service) issue(ctx context.Context, act string, stored store.NewInvitation, note string) (Invited, error) {
	if s.ByToken { // The key that the invitation let in would outlive the token.
		return Invited{}, refusal.New(refusal.Forbidden, "A token can't make an invitation. Do that over SSH.")
	}
	secret := code.New() + code.New()
	stored.ID, stored.Secret, stored.By, stored.MadeBy = code.New(), secret, s.Admin.Name, s.Admin.ID
	stored.Expires = stored.Expires.UTC().Truncate(time.Millisecond)
	if err := s.Store.Invitations.Add(ctx, stored); err != nil {
		return Invited{}, err
	}
	invitation := stored.Invitation
	s.record(ctx, act, account.Player{ID: stored.Recovers, Name: invitation.Account},
		fmt.Sprintf("%s, uses %d, until %s", invitation.ID, invitation.Uses, invitation.Expires.Format(time.DateOnly)))
	if s.Address.Loopback() {
		note += fmt.Sprintf(
			"\nThe line says %s, so it works only on the server's own machine. Start the server with --public-host NAME.",
			s.Address.Host)
	}
	line := s.Address.As(account.InvitedUser(secret)).Command()
	// The secret follows a #, because a browser never sends that part of a link to a server or a proxy.
	return Invited{Invitation: invitation, Line: line, Link: s.Address.Link("/invite/#" + string(secret)), Note: note}, nil
}

func parseLifetime(typed string) (time.Duration, error) {
	if strings.TrimSpace(typed) == "" {
		return usualLifetime, nil
	}
	lifetime, ok := calendar.ParseLength(typed)
	if !ok || lifetime > maxLifetime {
		return 0, refusal.New(refusal.BadRequest,
			"expires must be a time such as 30m, 12h or 7d, and at most 365d, not %s.", refusal.Quote(typed))
	}
	return lifetime, nil
}

// Invitations lists the invitations.
func (s Service) Invitations(ctx context.Context) ([]account.Invitation, error) {
	return s.Store.Invitations.List(ctx)
}

// Revoke ends an invitation, and the visits of its guests. The keys that it has enrolled stay members.
func (s Service) Revoke(ctx context.Context, id code.Code) (string, error) {
	if err := s.Store.Invitations.Revoke(ctx, id); err != nil {
		return "", err
	}
	s.Admission.RecheckEverywhere(ctx)
	s.record(ctx, "revoke", account.Player{}, string(id))
	return fmt.Sprintf("Revoked invitation %s. Those whom it has made members stay.", id), nil
}
