package admin

import (
	"context"
	"fmt"
	"slices"

	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

// MembersPage is how many members are listed at a time.
const MembersPage = 500

// Member is a player who may come in, or would but for a ban.
type Member struct {
	Name   string   `json:"name"`
	Via    []string `json:"via"` // any of admin, listed, certificate and invited; none is needed at an open arcade
	Keys   int      `json:"keys"`
	Online bool     `json:"online"`
	Banned bool     `json:"banned"`
	Muted  bool     `json:"muted"`
}

// Members lists a page, from 0, of the members who have been here, by name.
func (s Service) Members(ctx context.Context, page int) ([]Member, error) {
	keys, err := s.Store.KeyRecords(ctx)
	members := []Member{}
	for len(keys) > 0 {
		own := 1
		for own < len(keys) && keys[own].Player.ID == keys[0].Player.ID {
			own++
		}
		if m := s.memberOf(keys[:own]); len(m.Via) > 0 || m.Banned || !s.Policy.MembersOnly {
			members = append(members, m)
		}
		keys = keys[own:]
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
		Banned: first.Banned,
		Muted:  first.Muted,
	}
	note := func(via string, holds func(store.KeyRecord) bool) {
		if slices.ContainsFunc(keys, holds) {
			m.Via = append(m.Via, via)
		}
	}
	note("admin", s.isAdmin)
	note("listed", s.isListed)
	note("certificate", s.isCertified)
	note("invited", func(key store.KeyRecord) bool { return key.Invited })
	return m
}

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
	return s.isAdmin(key) || s.isListed(key) || s.isCertified(key)
}

// Remove takes back the membership that an invitation gave.
// The account and its games stay, should they be invited again.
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
	if err := s.Store.Uninvite(ctx, player.ID); err != nil {
		return "", err
	}
	s.Dismissals.Dismiss(notify.Dismissal{Player: player.ID, Reason: notify.MembershipRemoved})
	s.record("remove", "player", player.Name)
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
	if err := s.Store.Rename(ctx, player.ID, player.Name); err != nil {
		return "", err
	}
	s.record("rename", "player", old, "to", player.Name)
	return fmt.Sprintf("%s is now %s.", old, player.Name), s.Accounts.PublishName(ctx, player)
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
	keys, err := s.Store.KeyRecordsOf(ctx, player.ID)
	return player, keys, err
}
