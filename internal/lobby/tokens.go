package lobby

import (
	"context"
	"net/netip"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

var (
	// ErrBadToken refuses a token that is wrong or revoked.
	ErrBadToken = refusal.New(refusal.Forbidden, "That token is wrong or has been revoked. Get a new one with the token command over SSH.")

	// A token that could make others, or add a key, would outlive being revoked.
	errNeedsKey = refusal.New(refusal.Forbidden, "A token can't change who may use the account. Do that over SSH.")
)

// Bearer is whoever holds a token: they arrive as the key that made it.
func (l *Lobby) Bearer(ctx context.Context, token string, from netip.Addr) (_ Arrival, err error) {
	defer l.reportTurnedAway(&err)
	id, key, found, err := l.config.Store.FindToken(ctx, token)
	if err == nil && !found {
		err = ErrBadToken
	}
	return Arrival{Key: key, From: from, Token: id}, l.fault(err)
}

// NewToken makes a token for HTTP, which can't be seen again.
func (v *Visit) NewToken(ctx context.Context) (string, error) {
	if err := v.requireKey(); err != nil {
		return "", err
	}
	token, id := account.NewToken()
	if err := v.lobby.config.Store.AddToken(ctx, v.Player().ID, v.arrival.Key, id, token); err != nil {
		return "", v.lobby.fault(err)
	}
	return token, nil
}

// Tokens lists the player's tokens.
func (v *Visit) Tokens(ctx context.Context) ([]account.Token, error) {
	tokens, err := v.lobby.config.Store.Tokens(ctx, v.Player().ID)
	return tokens, v.lobby.fault(err)
}

// RevokeToken deletes one of the player's tokens, and ends its event streams.
func (v *Visit) RevokeToken(ctx context.Context, id code.Code) error {
	if err := v.lobby.config.Store.RevokeToken(ctx, v.Player().ID, id); err != nil {
		return v.lobby.fault(err)
	}
	v.lobby.post(bulletin{Dismissal: &dismissal{Player: v.Player().ID, Token: id, Why: refusal.From(ErrBadToken)}})
	return nil
}

// requireKey refuses a visitor who has not proved that they hold a key.
func (v *Visit) requireKey() error {
	switch {
	case v.Player().Guest:
		return errGuest
	case v.arrival.Token != "":
		return errNeedsKey
	}
	return nil
}
