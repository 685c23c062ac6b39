package lobby

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

// openAccount finds or makes the account of a key that may come in.
func (v *Visit) openAccount(ctx context.Context, p pass) (store.Holder, error) {
	l, key, holder := v.lobby, v.arrival.Key, p.holder
	_, user := account.ReadUser(v.arrival.User)
	if l.config.Door.Reserves(account.NameFrom(user, 1)) {
		user = account.NameFrom(user, 2)
	}
	var err error
	switch {
	case len(p.grant.Names) > 0:
		err = l.config.Store.Attach(ctx, store.Naming{Key: key, By: p.grant.By, Names: p.grant.Names, Adopt: l.config.Door.MembersOnly})
	case p.invited() && (p.invitation.Account != "" || !p.member()):
		err = v.useInvitation(ctx, p, user)
	case !p.known():
		v.first = true
		_, err = l.config.Store.Enrol(ctx, key, user)
	default:
		v.noteNetwork(ctx, holder)
		return holder, nil
	}
	if err == nil {
		holder, err = l.config.Store.Holder(ctx, key.Fingerprint)
	}
	switch {
	case err != nil:
		return holder, err
	case holder.Banned:
		return holder, l.errBanned()
	case holder.Player.ID == "":
		return holder, errKeyMoved
	}
	v.noteNetwork(ctx, holder)
	if p.known() && holder.Player.ID == p.holder.Player.ID && holder.Player.Name != p.holder.Player.Name {
		err = l.spreadName(ctx, holder.Player)
	}
	return holder, err
}

func (v *Visit) useInvitation(ctx context.Context, p pass, user string) error {
	l, back := v.lobby, p.invitation.Account
	if other := p.holder.Player; back != "" && p.known() && other.Name != back {
		finished, err := l.config.Store.History(ctx, other.ID, other.ID, 0, 1)
		if err != nil {
			return err
		}
		if len(finished) > 0 {
			return refusal.New(refusal.Forbidden, "This key belongs to %s, whose games would be lost. Use a new key for %s.", other.Name, back)
		}
	}
	if err := l.config.Store.UseInvitation(ctx, p.invitation.ID, v.arrival.Key, user); err != nil {
		return err
	}
	v.first = back == "" && !p.known()
	l.config.Log.Info("a key used an invitation", "invitation", p.invitation.ID, "key", v.arrival.Key.Fingerprint, "from", v.arrival.From)
	if back != "" {
		l.reviewEverywhere(ctx) // the account's old keys may be connected
	}
	return nil
}

// noteNetwork keeps nobody out by failing: a full disk must not stop players from looking in.
func (v *Visit) noteNetwork(ctx context.Context, holder store.Holder) {
	if network := v.network(); network.IsValid() && network.String() != holder.Network {
		_ = v.lobby.fault(v.lobby.config.Store.SetNetwork(ctx, holder.Player.ID, network))
	}
}

// checkUnreserved refuses a name that a list keeps for someone else.
func (v *Visit) checkUnreserved(name string) error {
	if v.lobby.config.Door.Reserves(name) && (len(v.names) != 1 || account.Fold(v.names[0]) != account.Fold(name)) {
		return refusal.New(refusal.Forbidden, "The name %s is kept for a member. Choose another.", name)
	}
	return nil
}
