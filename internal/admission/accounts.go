package admission

import (
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/visitor"
)

// openAccount finds or makes the account of a key that may come in, and reports whether the account is new.
func (s *Service) openAccount(
	ctx context.Context, arrival visitor.Arrival, c credentials,
) (holder store.KeyRecord, isNew bool, err error) {
	_, user := account.ReadUser(arrival.User)
	if account.CheckUnofficial(account.NameFrom(user, 1)) != nil && !s.isAdminKey(arrival, time.Now()) {
		user = ""
	}
	if s.config.Policy.Reserves(account.NameFrom(user, 1)) {
		user = account.NameFrom(user, 2)
	}
	switch {
	case len(c.grant.Names) > 0:
		naming := store.ListedKey{Key: arrival.Key, By: c.grant.By, Names: c.grant.Names, Adopt: s.config.Policy.MembersOnly}
		err = s.config.Store.Keys.AttachListed(ctx, naming)
	case c.isInvited() && (c.invitation.Account != "" || !c.isMember()):
		isNew = c.invitation.Account == "" && !c.hasAccount()
		err = s.useInvitation(ctx, arrival, c, user)
	case !c.hasAccount():
		isNew = true
		_, err = s.config.Store.Accounts.Enrol(ctx, arrival.Key, user)
	default:
		s.noteArrival(ctx, arrival, c.holder)
		return c.holder, false, nil
	}
	if err == nil {
		holder, err = s.config.Store.Keys.Record(ctx, arrival.Key.Fingerprint)
	}
	switch {
	case err != nil:
		return holder, false, err
	case holder.Ban.InForce():
		return holder, false, errBanned(s.config.Policy, *holder.Ban)
	case holder.Player.ID == "":
		return holder, false, errKeyMoved
	}
	s.noteArrival(ctx, arrival, holder)
	renamedByList := holder.Player.ID == c.holder.Player.ID && holder.Player.Name != c.holder.Player.Name
	if renamedByList {
		err = s.config.Accounts.PublishName(ctx, holder.Player)
	}
	return holder, isNew, err
}

// takenName returns the name that an arrival's SSH user stands for, if their new account has had to take another.
func takenName(arrival visitor.Arrival, player account.Player) string {
	_, user := account.ReadUser(arrival.User)
	if wanted := account.NameFrom(user, 1); wanted != player.Name {
		return wanted
	}
	return ""
}

// useInvitation makes a key a member's, or for a recovery makes it the only key of an existing account.
func (s *Service) useInvitation(ctx context.Context, arrival visitor.Arrival, c credentials, user string) error {
	recovered, current := c.invitation.Account, c.holder.Player
	if recovered != "" && c.hasAccount() && current.Name != recovered {
		finished, err := s.config.Store.Lists.History(ctx, current.ID, current.ID, 0, 1)
		if err != nil {
			return err
		}
		if len(finished) > 0 {
			return refusal.New(refusal.Forbidden,
				"This key belongs to %s, whose games would be lost. Use a new key for %s.", current.Name, recovered)
		}
	}
	if err := s.config.Store.Invitations.Use(ctx, c.invitation.ID, arrival.Key, user); err != nil {
		return err
	}
	s.config.Log.Info("a key used an invitation",
		"invitation", c.invitation.ID, "key", arrival.Key.Fingerprint, "from", arrival.From)
	if recovered != "" {
		s.RecheckEverywhere(ctx) // The account's old keys may be connected.
	}
	return nil
}
