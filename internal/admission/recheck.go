package admission

import (
	"context"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/visitor"
)

// refreshEvery is how often the lists of keys are read. An edit counts at its second reading.
const refreshEvery = time.Second

var errKeyMoved = refusal.New(refusal.Forbidden, "This key no longer opens that account. Connect again.")

// Run checks everyone again whenever a list is edited, credentials expire or another node asks, until the context ends.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(refreshEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		due := s.recheckDue.TakeIfDue()
		edited := s.config.Policy.Refresh()
		if due || edited {
			s.recheckAll(ctx)
		}
		if edited {
			s.listsEdited.Send()
		}
	}
}

func (s *Service) handleClusterEvent(e notify.ClusterEvent) {
	switch {
	case e.RecheckAccess:
		s.recheckDue.Set(time.Now())
	case e.Dismissal != nil:
		s.changes.Add(1)
		s.endVisits(*e.Dismissal)
	case e.AdminMute != nil:
		s.changes.Add(1)
		var mute *account.Sanction
		if e.AdminMute.On {
			mute = &e.AdminMute.Terms
		}
		for _, v := range s.config.Visitors.Of(e.AdminMute.Player) {
			v.AdminMute.Store(mute)
			v.Inbox.PutAdminMute(*e.AdminMute)
		}
	}
}

func (s *Service) endVisits(d notify.Dismissal) {
	for _, v := range s.config.Visitors.Of(d.Player) {
		sameKey := d.Key == "" || d.Key == v.Arrival.Key.Fingerprint
		sameToken := d.Token == "" || d.Token == v.Arrival.Token
		if sameKey && sameToken {
			v.End(refusalFor(s.config.Policy, d))
		}
	}
}

// RecheckEverywhere ends the visits that would no longer be let in: here before it returns, and soon on other nodes.
func (s *Service) RecheckEverywhere(ctx context.Context) {
	s.config.Hub.BroadcastToOthers(notify.ClusterEvent{RecheckAccess: true})
	s.recheckAll(ctx)
}

func (s *Service) recheckAll(ctx context.Context) {
	s.changes.Add(1)
	for _, v := range s.config.Visitors.All() {
		if s.config.Health.RequireDatabase() != nil {
			return // There is another recheck when the database comes back.
		}
		s.recheck(ctx, v)
	}
}

// recheck ends a visit whose credentials no longer hold.
func (s *Service) recheck(ctx context.Context, v *visitor.Visitor) {
	c, tokenRevoked, err := s.currentCredentials(context.WithoutCancel(ctx), v)
	if err != nil {
		_ = s.config.Health.LogInternal(err)
		s.recheckDue.Set(time.Now())
		return
	}
	if why := s.reasonToEnd(v, c, tokenRevoked); why != nil {
		v.End(why)
		return
	}
	v.AdminMute.Store(c.holder.Mute)
	s.recheckDue.Set(c.expiry())
}

func (s *Service) reasonToEnd(v *visitor.Visitor, c credentials, tokenRevoked bool) error {
	policy, player := s.config.Policy, v.Player()
	switch {
	case player.Guest && policy.MembersOnly && c.invitation.ID == "":
		return policy.Refuse("Your invitation has ended.")
	case c.holder.Ban.InForce():
		return errBanned(policy, *c.holder.Ban)
	case player.Guest:
		return nil
	case tokenRevoked:
		return ErrBadToken
	case policy.MembersOnly && !c.isMember():
		s.config.Log.Info("ended a visit whose key is no longer a member's",
			"player", player.Name, "key", v.Arrival.Key.Fingerprint)
		return policy.Refuse("Your key is no longer a member's.")
	case c.holder.Player.ID != player.ID, len(c.grant.Names) > 0 && !slices.Equal(c.grant.Names, v.ListedNames):
		return errKeyMoved
	}
	return nil
}

// currentCredentials reads a visitor's credentials again. For a guest, it fills in any ban or mute.
func (s *Service) currentCredentials(
	ctx context.Context, v *visitor.Visitor,
) (c credentials, tokenRevoked bool, err error) {
	db, player := s.config.Store, v.Player()
	c, err = s.credentialsOf(ctx, v.Arrival, v.Came)
	switch {
	case err != nil:
	case player.Guest:
		c.holder.Ban, err = db.Sanctions.Of(ctx, store.Ban, player.ID)
		if err == nil {
			c.holder.Mute, err = db.Sanctions.Of(ctx, store.Mute, player.ID)
		}
	case v.Arrival.Token != "":
		var tokens []account.Token
		tokens, err = db.Tokens.List(ctx, player.ID)
		tokenRevoked = !slices.ContainsFunc(tokens, func(t account.Token) bool { return t.ID == v.Arrival.Token })
	}
	return c, tokenRevoked, err
}
