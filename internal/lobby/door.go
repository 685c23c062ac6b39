package lobby

import (
	"context"
	"errors"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

var errManyAccounts = refusal.New(refusal.RateLimited, "Too many new accounts have come from your address. Use a key that has one, or wait an hour.")

// pass is all that could let someone in.
type pass struct {
	holder     store.Holder // zero for a guest or a new key
	grant      access.Grant
	unlisted   error // why no list has them; nil for a guest too
	invitation account.Invitation
}

func (p pass) listed() bool  { return p.grant.By != "" }
func (p pass) known() bool   { return p.holder.Player.ID != "" }
func (p pass) invited() bool { return p.invitation.Used < p.invitation.Uses }
func (p pass) member() bool  { return p.listed() || p.holder.Invited }

// Check refuses someone who is neither a member nor invited, where that is needed. It changes nothing,
// so a transport may use it to choose among keys that have yet to be proved. Enter can still refuse those who pass.
func (l *Lobby) Check(ctx context.Context, arrival Arrival) error {
	if secret, _ := account.ReadUser(arrival.User); secret == "" && !l.config.Door.MembersOnly {
		return nil
	}
	p, err := l.passOf(ctx, arrival, time.Now())
	if err != nil {
		return l.fault(err)
	}
	return l.checkPass(p, arrival)
}

func (l *Lobby) passOf(ctx context.Context, arrival Arrival, came time.Time) (p pass, err error) {
	if secret, _ := account.ReadUser(arrival.User); secret != "" {
		if p.invitation, err = l.config.Store.Invitation(ctx, secret); err != nil {
			return p, err
		}
	}
	if arrival.Key.Fingerprint == "" {
		return p, nil
	}
	if visitor, ok := visitorOf(arrival, came); ok {
		if p.grant, p.unlisted = l.config.Door.Admit(visitor); p.unlisted != nil {
			p.grant = access.Grant{}
		}
	}
	p.holder, err = l.config.Store.Holder(ctx, arrival.Key.Fingerprint)
	return p, err
}

func visitorOf(arrival Arrival, came time.Time) (access.Visitor, bool) {
	key, err := ssh.ParsePublicKey(arrival.Key.Blob)
	visitor := access.Visitor{Key: key, User: arrival.User, From: arrival.From}
	if arrival.Token == "" {
		visitor.Proved = came
	}
	return visitor, err == nil
}

func (l *Lobby) checkPass(p pass, arrival Arrival) error {
	door := l.config.Door
	secret, _ := account.ReadUser(arrival.User)
	switch {
	case p.invited() && p.invitation.Account != "" && arrival.Key.Fingerprint == "":
		return door.Refuse("That invitation is for a new key. Make one with ssh-keygen -t ed25519, and run the line again.")
	case p.member(), p.invited(), !door.MembersOnly && (secret == "" || p.known()):
		return nil
	case secret != "":
		return door.Refuse("%s", store.ErrNoSuchInvitation)
	}
	return door.RefuseStranger(p.unlisted)
}

// admit lets a visitor in or refuses them, and returns their account, which it makes if need be. A guest has none.
func (v *Visit) admit(ctx context.Context) (store.Holder, error) {
	l := v.lobby
	p, err := l.passOf(ctx, v.arrival, v.came)
	if err == nil {
		err = l.checkPass(p, v.arrival)
	}
	if err == nil {
		err = v.checkConduct(ctx, p)
	}
	if err == nil && v.arrival.Key.Fingerprint != "" {
		p.holder, err = v.openAccount(ctx, p)
	}
	if err != nil {
		return store.Holder{}, v.turnAway(err)
	}
	v.names = p.grant.Names
	v.silenced.Store(p.holder.Muted)
	l.review.expect(p.until())
	return p.holder, nil
}

func (v *Visit) checkConduct(ctx context.Context, p pass) error {
	l, network := v.lobby, v.network()
	if p.holder.Banned {
		return l.errBanned()
	}
	if p.known() || p.listed() {
		return nil
	}
	switch barred, err := l.config.Store.Barred(ctx, network); {
	case err != nil:
		return err
	case barred:
		return l.config.Door.Refuse("Newcomers from your address are barred for up to a day. A key that already has an account still works.")
	case v.arrival.Key.Fingerprint != "" && !l.newcomers.Allow(network):
		return errManyAccounts
	}
	return nil
}

func (l *Lobby) errBanned() error {
	return l.config.Door.Refuse("An admin has banned you from this arcade.")
}

// turnAway logs only a few of a flood of refusals. It never logs the user name, which may hold an invitation.
func (v *Visit) turnAway(err error) error {
	if _, refused := errors.AsType[*refusal.Error](err); refused && v.lobby.review.logged.Allow() {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		v.lobby.config.Log.Info("refused a visitor", "key", v.arrival.Key.Fingerprint, "from", v.arrival.From, "reason", reason)
	}
	return err
}
