package admin

import (
	"context"
	"fmt"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/departure"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

// MembersPage is how many members are listed at a time.
const MembersPage = 500

// Member is a player who may come in, or would but for a ban.
type Member struct {
	Name string `json:"name"`
	// Via has any of admin, listed, certificate, invited, linked and recovered. None is needed at an open arcade.
	Via    []string `json:"via"`
	Keys   int      `json:"keys"`
	Online bool     `json:"online"`
	Banned bool     `json:"banned"`
	Muted  bool     `json:"muted"`

	LastSeen time.Time         `json:"last_seen,omitzero"`
	Program  bool              `json:"program,omitempty"`
	Ban      *account.Sanction `json:"ban,omitempty"`
	Mute     *account.Sanction `json:"mute,omitempty"`
}

// Members lists a page, from 0, of the members who have been here, by name.
func (s Service) Members(ctx context.Context, page int) ([]Member, error) {
	keys, err := s.Store.Keys.Records(ctx)
	members := []Member{}
	for own := range store.ByAccount(keys) {
		if m := s.memberOf(own); len(m.Via) > 0 || m.Banned || !s.Policy.MembersOnly {
			members = append(members, m)
		}
	}
	members = members[min(len(members), min(page, len(members))*MembersPage):]
	return members[:min(len(members), MembersPage)], err
}

func (s Service) memberOf(keys []store.KeyRecord) Member {
	first := keys[0]
	m := Member{
		Name:   first.Player.Name,
		Via:    []string{},
		Keys:   len(keys),
		Online: len(s.Connections.Networks(first.Player.ID)) > 0,
		Banned: first.Ban.InForce(),
		Muted:  first.Mute.InForce(),

		LastSeen: first.LastSeen,
		Program:  first.Player.Program,
	}
	if m.Banned {
		m.Ban = first.Ban
	}
	if m.Muted {
		m.Mute = first.Mute
	}
	note := func(via string, holds func(store.KeyRecord) bool) {
		if slices.ContainsFunc(keys, holds) {
			m.Via = append(m.Via, via)
		}
	}
	note("admin", s.isAdmin)
	note("listed", s.isListed)
	note("certificate", s.isCertified)
	note("invited", isInvited)
	note("recovered", func(key store.KeyRecord) bool { return key.Sponsor.IsRecovery() && !key.Departed })
	note("linked", func(key store.KeyRecord) bool { return key.Sponsor.IsLink() && len(m.Via) > 0 })
	return m
}

func isInvited(key store.KeyRecord) bool { return key.Invited }

func (s Service) isAdmin(key store.KeyRecord) bool {
	return s.Policy.Admins.List().Has(key.Fingerprint)
}
func (s Service) isListed(key store.KeyRecord) bool {
	return s.Policy.Allow.List().Has(key.Fingerprint)
}

func (s Service) isCertified(key store.KeyRecord) bool {
	byListedKey := s.Policy.Allow.List().Has(key.ListedBy) || s.Policy.Admins.List().Has(key.ListedBy)
	return byListedKey && key.ListedBy != key.Fingerprint
}

func (s Service) isInAFile(key store.KeyRecord) bool {
	standsInForListed := slices.ContainsFunc(key.Sponsor.Replaces, s.Policy.InForce)
	return s.isAdmin(key) || s.isListed(key) || s.isCertified(key) || standsInForListed
}

// Remove takes back the membership that an invitation gave, and clears up the player's tables.
// The account and its finished games stay, should they be invited again.
func (s Service) Remove(ctx context.Context, name string) (string, error) {
	player, keys, err := s.findAccount(ctx, name)
	switch {
	case err != nil:
		return "", err
	case !s.Policy.MembersOnly:
		return "", refusal.New(refusal.Forbidden, "This arcade is open to all. To keep %s out, use admin ban.", player.Name)
	case slices.ContainsFunc(keys, s.isInAFile):
		return "", refusal.New(refusal.Forbidden,
			"A line in the --allow or --admins file lets %s in. Take it out, or use admin ban.", player.Name)
	}
	if err := s.Store.Invitations.Uninvite(ctx, player.ID); err != nil {
		return "", err
	}
	s.record(ctx, "remove", player, "")
	s.Departures.ShutOut(ctx, notify.Dismissal{Player: player.ID, Reason: notify.MembershipRemoved})
	return fmt.Sprintf(
		"Removed %s. An invitation with uses left would let them back in: see admin invitations.", player.Name), nil
}

// Rename gives a player another name.
func (s Service) Rename(ctx context.Context, name, typed string) (string, error) {
	player, _, err := s.findAccount(ctx, name)
	if err != nil {
		return "", err
	}
	old := player.Name
	player.Name, err = account.CheckName(typed)
	if err != nil {
		return "", err
	}
	if err := s.Store.Accounts.Rename(ctx, player.ID, player.Name); err != nil {
		return "", err
	}
	s.record(ctx, "rename", player, "from "+old)
	return fmt.Sprintf("%s is now %s.", old, player.Name), s.Accounts.PublishName(ctx, player)
}

// Reset makes a player a newcomer on every leaderboard.
func (s Service) Reset(ctx context.Context, name string) (string, error) {
	player, _, err := s.findAccount(ctx, name)
	if err == nil {
		err = s.Store.Ratings.Reset(ctx, player.ID)
	}
	if err != nil {
		return "", err
	}
	s.record(ctx, "reset", player, "")
	return fmt.Sprintf("Reset the ratings of %s. Their games, and their opponents' ratings, stay.", player.Name), nil
}

// Erase deletes an account, and its name everywhere.
func (s Service) Erase(ctx context.Context, name string) (string, error) {
	if s.ByToken {
		return "", departure.ErrByToken
	}
	player, keys, err := s.findAccount(ctx, name)
	if err == nil {
		err = s.Departures.Erase(ctx, player)
	}
	if err != nil {
		return "", err
	}
	s.record(ctx, "erase", account.Player{ID: player.ID}, "")
	done := fmt.Sprintf("Erased %s. The log now knows the account as %s.", player.Name, player.ID)
	if slices.ContainsFunc(keys, s.isInAFile) {
		done += " A line in the --allow or --admins file would let them in again, to a new account. Take it out."
	}
	return done, nil
}

func (s Service) findAccount(ctx context.Context, name string) (account.Player, []store.KeyRecord, error) {
	player, err := s.find(ctx, name)
	if err != nil {
		return player, nil, err
	}
	if player.Guest {
		return player, nil, refusal.New(refusal.Forbidden,
			"%s is a guest, and has no account. Kick them, or revoke their invitation.", player.Name)
	}
	keys, err := s.Store.Keys.RecordsOf(ctx, player.ID)
	return player, keys, err
}
