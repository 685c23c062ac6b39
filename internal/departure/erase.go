package departure

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

// ErrByToken refuses to erase an account for a caller who has shown only a token.
var ErrByToken = refusal.New(refusal.Forbidden, "A token can't erase an account. Do that over SSH, or in a browser.")

// Erase deletes an account and its names, on every node. It can't be undone.
func (s *Service) Erase(ctx context.Context, player account.Player) error {
	if err := s.erasing.Acquire(ctx, 1); err != nil {
		return err
	}
	err := s.config.Store.Accounts.Erase(ctx, player)
	s.erasing.Release(1)
	if err != nil {
		return s.config.Health.LogInternal(err)
	}
	s.config.Log.Info("erased an account", "id", player.ID)
	s.config.Tables.ForgetPlayer(context.WithoutCancel(ctx), player.ID) // The event below would do this only later.
	s.config.Hub.Broadcast(notify.ClusterEvent{Forget: player.ID})
	s.ShutOut(ctx, notify.Dismissal{Player: player.ID, Reason: notify.AccountErased})
	s.config.Hub.Broadcast(notify.ClusterEvent{ListsChanged: true})
	return nil
}

// Handle is the service as one visitor uses it.
type Handle struct {
	service *Service
	visitor *visitor.Visitor
}

// For returns a visitor's handle.
func (s *Service) For(v *visitor.Visitor) Handle { return Handle{s, v} }

// Erase erases the visitor's own account, and so ends their visit. They confirm it by giving its name.
func (h Handle) Erase(ctx context.Context, name string) error {
	switch player := h.visitor.Player(); {
	case player.Guest:
		return refusal.New(refusal.Forbidden, "Guests have no account to erase.")
	case h.visitor.Arrival.Token != "":
		return ErrByToken
	case account.Fold(name) != account.Fold(player.Name):
		return refusal.New(refusal.Forbidden,
			"To erase your account for good, give its name, which is %s. Only an admin can erase another.", player.Name)
	default:
		return h.service.Erase(ctx, player)
	}
}
