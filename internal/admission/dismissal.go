package admission

import (
	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/wording"
)

// ErrBadToken refuses a token that is wrong or revoked.
var ErrBadToken = refusal.New(refusal.Forbidden,
	"That token is wrong or has been revoked. Get a new one with the token command over SSH.")

// Dismissals ends visits on every node.
type Dismissals struct {
	Hub    *notify.Hub
	Policy access.Policy
}

// Dismiss ends some of a player's visits. Those on this node have ended when it returns.
func (d Dismissals) Dismiss(dismissal notify.Dismissal) {
	dismissal.Release1Refusal = refusal.From(refusalFor(d.Policy, dismissal))
	d.Hub.Broadcast(notify.ClusterEvent{Dismissal: &dismissal})
}

// refusalFor is what a dismissed visitor is told.
func refusalFor(policy access.Policy, d notify.Dismissal) error {
	switch d.Reason {
	case notify.Kicked:
		return refusal.New(refusal.Forbidden, "An admin has kicked you out. Your games are saved.")
	case notify.Banned:
		return errBanned(policy, d.Ban)
	case notify.MembershipRemoved:
		return policy.Refuse("An admin has removed you from this arcade's members.")
	case notify.KeyRemoved:
		return refusal.New(refusal.Forbidden, "This key has been removed from your account.")
	case notify.TokenRevoked:
		return ErrBadToken
	case notify.AccountLinked:
		return refusal.New(refusal.Unavailable, "Linked. Connect again, and you will be %s.", d.LinkedTo)
	case notify.AccountErased:
		return refusal.New(refusal.Forbidden, "This account has been erased.")
	default: // It comes from a node of another release.
		return d.Release1Refusal
	}
}

func errBanned(policy access.Policy, terms account.Sanction) error {
	return policy.Refuse("An admin has banned you from this arcade%s", wording.SanctionTerms(terms))
}
